#include "tests/app/window/window_fixture.h"

#include "app/actions/edits.h"
#include "app/window/links/object_drag.h"
#include "app/window/shell/text.h"
#include "app/window/tasks/gantt_view.h"
#include "app/window/tasks/task_panel.h"
#include "app/window/tasks/time_axis.h"
#include "app/window/tree/object_outline.h"
#include "core/schedule/task_queries.h"
#include "tests/app/window/drag_point.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMimeData>
#include <QTest>

namespace gantry {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Finder : public Window {
protected:
    QTreeView& tree() { return shown<QTreeView>("objects"); }
    GanttView& chart() { return shown<GanttView>("tasks"); }

    QTreeView& sets()
    {
        window->findChild<QDockWidget*>("sets-dock")->raise();
        return shown<QTreeView>("sets");
    }

    void select(std::initializer_list<const char*> names)
    {
        std::vector<ObjectId> objects;
        for (const char* name : names) {
            objects.push_back(objectNamed(name).id);
        }
        workspace.select(objects);
    }

    /// Returns whether the row would take it.
    bool dropSelection(QTreeView& view, const QString& row, Qt::KeyboardModifiers keys = {})
    {
        const std::unique_ptr<QMimeData> drag = dragOf(workspace.selection());
        view.scrollTo(rowNamed(view, row));
        const DragPoint place = view.visualRect(rowNamed(view, row)).center();
        QDragEnterEvent enter(place, Qt::CopyAction, drag.get(), Qt::LeftButton, keys);
        QDragMoveEvent move(place, Qt::CopyAction, drag.get(), Qt::LeftButton, keys);
        QDropEvent release(place, Qt::CopyAction, drag.get(), Qt::LeftButton, keys);
        QDragLeaveEvent leave;
        QApplication::sendEvent(view.viewport(), &enter);
        QApplication::sendEvent(view.viewport(), &move);
        QApplication::sendEvent(view.viewport(), move.isAccepted() ? static_cast<QEvent*>(&release) : &leave);
        finishJobs();
        return move.isAccepted();
    }

    /// From the top, as far as they are unfolded.
    static std::vector<std::string> rowsOf(const QTreeView& view)
    {
        std::vector<std::string> names;
        for (QModelIndex row = view.model()->index(0, 0); row.isValid(); row = view.indexBelow(row)) {
            names.push_back(row.data().toString().toStdString());
        }
        return names;
    }

    /// Under "Civil": Dig (days 1 to 5, done) and Pour (8 to 19, late, with the slab). Then Erect (22 to 26, which
    /// waits for Pour) and the milestone Ready.
    void openSchedule()
    {
        SiteBuilder site;
        Project& project = site.project();
        const auto add = [&](Task task, int first, int last, const std::string& area) {
            task.start = day(first);
            task.finish = task.milestone ? task.start : day(last) + 9h;
            task.properties = Properties({{"Area", area}});
            return project.put(task);
        };
        const TaskId civil = add({.code = "C", .name = "Civil", .summary = true}, 1, 19, "");
        add({.code = "C1", .name = "Dig", .parent = civil, .actualStart = day(1), .actualFinish = day(5) + 9h}, 1, 5,
            "North");
        const TaskId pour =
            add({.code = "C2", .name = "Pour", .parent = civil, .baselineStart = day(8), .baselineFinish = day(12)}, 8,
                19, "South yard");
        const TaskId erect = add({.code = "S1", .name = "Erect"}, 22, 26, "North");
        add({.code = "M", .name = "Ready", .milestone = true}, 24, 24, "");
        project.put(Dependency{.predecessor = pour, .successor = erect});
        project.put(Link{.object = site.addBox("Slab", unitCube).id(), .task = pour});
        open(project);
    }
};

TEST_F(Finder, ASearchIsSavedAsASetThatFollowsTheModel)
{
    open();
    type("search", "t9 tan");
    EXPECT_THAT(rowsOf(tree()), ElementsAre("site", "Tank"));
    type("search", "t9");
    shown<QAbstractButton>("save-search").click();
    type("name", "<b>Tagged</b>");
    submitForm();

    window->shell().commit([wall = objectNamed("Wall").id](const Project& project) {
        return editObjectsChange(project, {&wall, 1}, {.properties = {{"activity", "T9"}}});
    });
    finishJobs();

    EXPECT_THAT(rowsOf(tree()), ElementsAre("site", "Wall", "Tank"));
    QTest::keyClick(&shown<QLineEdit>("search"), Qt::Key_Escape);
    EXPECT_EQ(rowsOf(tree()).size(), 6);
    click(sets(), "<b>Tagged</b>");
    EXPECT_THAT(selectedNames(), ElementsAre("Wall", "Tank"));
    waitUntil([&] { return rowNamed(sets(), "<b>Tagged</b>").siblingAtColumn(1).data() == "2"; });
    EXPECT_FALSE(dropSelection(sets(), "<b>Tagged</b>"));
}

TEST_F(Finder, AFixedSetIsSavedAddedToTakenFromRenamedAndDeletedWithoutItsObjects)
{
    open();
    select({"Wall"});
    run("sets-save");
    submitForm();
    select({"Shed", "Tank"});
    EXPECT_TRUE(dropSelection(sets(), "Set 1"));
    select({"Shed"});
    run("sets-remove");
    submitForm();

    click(sets(), "Set 1");
    EXPECT_THAT(selectedNames(), ElementsAre("Wall", "Tank"));
    QTest::keyClick(&sets(), Qt::Key_F2);
    type("name", "What?");
    submitForm();
    EXPECT_THAT(shown<QLabel>("refusal").text().toStdString(), HasSubstr("cannot hold"));
    type("name", "Heavy");
    submitForm();
    EXPECT_THAT(rowsOf(sets()), ElementsAre("Heavy"));

    QTest::keyClick(&sets(), Qt::Key_Delete);
    finishJobs();
    EXPECT_THAT(rowsOf(sets()), IsEmpty());
    EXPECT_EQ(workspace.project().objects().size(), 5);
}

TEST_F(Finder, WhatTheViewHidesIsGreyedInTheTree)
{
    open();
    const auto isGrey = [&](const char* name) { return rowNamed(tree(), name).data(Qt::ForegroundRole).isValid(); };

    workspace.setAppearance({.hidden = {objectNamed("Tank").id}});
    EXPECT_TRUE(isGrey("Tank"));
    EXPECT_FALSE(isGrey("Wall"));
    workspace.setAppearance({.isolated = {objectNamed("Tank").id}});
    EXPECT_FALSE(isGrey("Tank"));
    EXPECT_TRUE(isGrey("Wall"));
    EXPECT_FALSE(isGrey("site"));
}

TEST_F(Finder, ALongListIsBatchedAndCtrlClickKeepsTheSelectionThatIsFoldedAway)
{
    SiteBuilder site;
    Object object = site.project().at(site.addBox("Box 0", unitCube).id());
    object.id = {};
    for (int number = 1; number < 2100; ++number) {
        object.name = "Box " + std::to_string(number);
        site.project().put(object);
    }
    open(site.project());
    EXPECT_THAT(rowsOf(tree()), ElementsAre("site", "Box 0 … Box 999", "Box 1000 … Box 1999", "Box 2000 … Box 2099"));

    select({"Box 1500", "Box 2050"});
    EXPECT_THAT(tree().selectionModel()->selectedRows(), ElementsAre(rowNamed(tree(), "Box 1500")));
    QTest::mouseClick(tree().viewport(), Qt::LeftButton, Qt::ControlModifier,
                      tree().visualRect(rowNamed(tree(), "Box 1501")).center());
    EXPECT_THAT(selectedNames(), ElementsAre("Box 1500", "Box 1501", "Box 2050"));
    click(tree(), "Box 1500");
    EXPECT_THAT(selectedNames(), ElementsAre("Box 1500"));

    run("delete");
    EXPECT_TRUE(tree().isExpanded(rowNamed(tree(), "Box 1000 … Box 2000")));
    click(tree(), "Box 2001 … Box 2099");
    EXPECT_EQ(workspace.selection().size(), 99);
}

TEST(ObjectOutline, ListsEveryObjectEvenWhereParentsLoop)
{
    SiteBuilder site;
    auto outer = site.addGroup("Outer");
    const ObjectId inner = site.addGroup("Inner").under(outer.id()).id();
    const ObjectId box = site.addBox("Box", unitCube).under(inner).id();
    outer.under(inner);

    const ObjectOutline outline(site.project());

    EXPECT_EQ(outline.total(ObjectOutline::root), 1);
    EXPECT_EQ(outline.kindOf(outline.parentOf(outline.nodeOf(box))), ObjectOutline::Kind::Model);
}

TEST_F(Finder, ObjectsDroppedOnATaskAreLinkedAndCtrlAsksHow)
{
    open();
    select({"Tank"});

    EXPECT_TRUE(dropSelection(chart(), "Install tank"));
    EXPECT_EQ(stateOf("Tank", day(35)), ObjectState::Building);

    select({"Ground"});
    dropSelection(chart(), "Install tank", Qt::ControlModifier);
    auto& menu = shown<QMenu>("task-menu");
    menu.actions().at(static_cast<int>(LinkKind::Demolish))->trigger();
    menu.close();
    finishJobs();
    EXPECT_EQ(stateOf("Ground", day(35)), ObjectState::Removing);
}

TEST_F(Finder, APressOnTheSelectionStillOrbitsAndClicks)
{
    open();
    select({"Wall", "Tank"});
    const QPoint onTank = pixelAt({-5.5, 5.5, 3});
    const double yaw = viewport().camera().yawRadians;

    QTest::mousePress(&viewport(), Qt::LeftButton, {}, onTank);
    const QPoint to = onTank + QPoint(40, 0);
    sendMouseMove(viewport(), to, Qt::LeftButton);
    QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, to);
    EXPECT_LT(viewport().camera().yawRadians, yaw - 0.1);

    QTest::mousePress(&viewport(), Qt::LeftButton, {}, onTank);
    waitUntil([&] { return viewport().cursor().shape() == Qt::ClosedHandCursor; });
    QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, onTank);
    EXPECT_THAT(selectedNames(), ElementsAre("Tank"));
}

TEST_F(Finder, ARulesMatchesAreColouredInTheViewUntilItsFormCloses)
{
    open();
    run("link-rule");
    type("property-1", "activity");
    type("field-1", "id");

    waitUntil([&] { return workspace.highlight().contains(objectNamed("Tank").id); });
    EXPECT_EQ(workspace.highlight().size(), 1);
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    shown<QDialog>("rule-form").reject();
    EXPECT_THAT(workspace.highlight(), IsEmpty());
}

TEST_F(Finder, TheChartListsTheTasksThatMeetEveryConditionUnderTheirSummaries)
{
    openSchedule();
    const QAbstractItemModelTester rules(chart().model(), QAbstractItemModelTester::FailureReportingMode::Fatal);
    const auto only = [&](const QString& which) {
        run("chart-all");
        run("chart-only-" + which);
        return rowsOf(chart());
    };

    EXPECT_THAT(only("late"), ElementsAre("Civil", "Pour"));
    EXPECT_THAT(only("milestones"), ElementsAre("Ready"));
    EXPECT_THAT(only("critical"), ElementsAre("Civil", "Pour", "Erect"));
    EXPECT_THAT(only("active"), ElementsAre("Civil", "Pour"));
    workspace.setTime(day(23));
    EXPECT_THAT(rowsOf(chart()), ElementsAre("Erect"));
    EXPECT_THAT(only("unlinked"), ElementsAre("Civil", "Dig", "Erect"));
    type("task-search", "civil");
    EXPECT_THAT(rowsOf(chart()), ElementsAre("Civil", "Dig"));

    run("chart-all");
    auto* codes = window->findChild<QMenu*>("task-codes");
    emit codes->aboutToShow();
    codes->actions().at(0)->menu()->actions().at(1)->trigger();
    EXPECT_EQ(shown<QLineEdit>("task-search").text(), "Area=\"South yard\"");
    EXPECT_THAT(rowsOf(chart()), ElementsAre("Civil", "Pour"));
    type("task-search", "area=north and not summary=Civ*");
    EXPECT_THAT(rowsOf(chart()), ElementsAre("Erect"));
}

TEST_F(Finder, TheChartsDatesRunFromYearsToHoursWithoutGaps)
{
    Project project = smallSite();
    project.put(Task{.code = "Z", .name = "Operate", .start = day(1), .finish = day(9000)});
    open(project);
    const auto labelsAt = [&](const QString& scale) {
        run(scale);
        const AxisTiers tiers = chart().axis().tiers();
        const double x = chart().axis().scale().xOf(day(15) + 1min);
        const auto labelOf = [x](const std::vector<AxisMark>& marks) {
            return (std::ranges::upper_bound(marks, x, {}, &AxisMark::x) - 1)->label;
        };
        EXPECT_LE(tiers.lower.front().x, chart().axis().scale().left);
        EXPECT_GE(tiers.lower.back().x, chart().axis().scale().right);
        return (labelOf(tiers.upper) + '/' + labelOf(tiers.lower)).toStdString();
    };

    EXPECT_THAT(labelsAt("task-zoom-all"), testing::StartsWith(" /202"));
    EXPECT_EQ(labelsAt("chart-scale-years"), "2027/Q1");
    EXPECT_EQ(labelsAt("chart-scale-months"), "2027/Mar");
    EXPECT_EQ(labelsAt("chart-scale-weeks"), "Mar 2027/15 Mar");
    EXPECT_EQ(labelsAt("chart-scale-days"), "Mar 2027/Mon 15");
    EXPECT_EQ(labelsAt("chart-scale-hours"), "Mon 15 Mar 2027/08:00");

    const double before = chart().axis().secondsPerPixel();
    const QPointF overDates(chart().axis().scale().left + 50, 5);
    QWheelEvent outwards(overDates, overDates, {}, {0, -240}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(chart().axis().viewport(), &outwards);
    EXPECT_NEAR(chart().axis().secondsPerPixel(), 2 * before, 0.1);
}

TEST_F(Finder, ThePlayheadIsDraggedAndTheKeysMoveResizeAndDeleteTheTask)
{
    openSchedule();
    const int y = chart().visualRect(rowNamed(chart(), "Dig")).center().y();
    const auto at = [&](SiteTime time) { return QPoint(qRound(chart().axis().scale().xOf(time)), y); };
    QTest::mousePress(chart().viewport(), Qt::LeftButton, {}, at(day(15)));
    sendMouseMove(*chart().viewport(), at(day(10)), Qt::LeftButton);
    QTest::mouseRelease(chart().viewport(), Qt::LeftButton, {}, at(day(10)));
    EXPECT_LT(std::chrono::abs(workspace.time() - day(10)), 2h);
    EXPECT_FALSE(workspace.selectedTask());

    click(chart(), "Pour");
    QTest::keyClick(&chart(), Qt::Key_Right, Qt::AltModifier);
    QTest::keyClick(&chart(), Qt::Key_Right, Qt::AltModifier | Qt::ShiftModifier);
    finishJobs();
    EXPECT_EQ(taskWithCode(workspace.stored(), "C2").period(), (Period{day(9), day(23) + 9h}));
    EXPECT_EQ(taskWithCode(workspace.stored(), "S1").start, day(24));

    QTest::keyClick(&chart(), Qt::Key_Delete);
    submitForm();
    EXPECT_EQ(findTask(workspace.stored(), "C2"), nullptr);
    EXPECT_EQ(workspace.stored().objects().size(), 1);
}

TEST_F(Finder, AnAccessWindowAndTheActualDatesAreDrawnOnTheirTasksRows)
{
    openSchedule();
    const auto colourAt = [&](const QString& name, SiteTime time, int below) {
        chart().scrollTo(rowNamed(chart(), name));
        const QPoint place(qRound(chart().axis().scale().xOf(time)),
                           qRound(chart().barAt(rowNamed(chart(), name)).top()) + below);
        return chart().viewport()->grab().toImage().pixelColor(place);
    };
    const SiteTime inside = day(4) + 4h;
    const SiteTime outside = day(24) + 4h;
    const QColor plain = colourAt("Pour", inside, 1);
    ASSERT_EQ(colourAt("Pour", outside, 1), plain);

    window->findChild<TaskPanel*>()->setAccessBars(
        {{taskWithCode(workspace.stored(), "C2").id, {{SiteTime::min(), day(22)}}, true, "", "Closed by <Wall>"}});

    EXPECT_NE(colourAt("Pour", inside, 1), plain);
    EXPECT_EQ(colourAt("Pour", outside, 1), plain);
    EXPECT_THAT(rowNamed(chart(), "Pour").data(Qt::ToolTipRole).toString().toStdString(),
                HasSubstr("Closed by &lt;Wall&gt;"));
    EXPECT_EQ(colourAt("Dig", inside, -3), chart().palette().link().color());
    run("chart-actual");
    EXPECT_EQ(colourAt("Dig", inside, -3), plain);
}

} // namespace
} // namespace gantry
