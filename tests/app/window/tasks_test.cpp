#include "tests/app/window/window_fixture.h"

#include "app/render/variance_colours.h"
#include "app/window/tasks/gantt_view.h"
#include "app/window/tasks/task_wording.h"
#include "app/window/tasks/time_axis.h"
#include "core/schedule/task_queries.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCheckBox>
#include <QDialog>
#include <QLabel>
#include <QListWidget>
#include <QSpinBox>
#include <QTest>

namespace gantry {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class TaskWindow : public Window {
protected:
    /// A column (T1, the first week), a beam on it (T2, the second, after T1) and a shed that goes last (T3).
    void openFrame()
    {
        SiteBuilder site;
        site.addBox("Ground", {{-10, -10, -1}, {10, 10, 0}});
        site.addBox("Column", {{0, 0, 0}, {1, 1, 3}}).builtDuring(day(1), during(1, 5).finish);
        site.addBox("Beam", {{0, 0, 3}, {5, 1, 4}}).builtDuring(day(8), during(8, 12).finish);
        site.addBox("Shed", {{-8, -8, 0}, {-5, -5, 2}}).demolishedDuring(day(29), during(29, 33).finish);
        site.project().put(Dependency{.predecessor = {1}, .successor = {2}});
        Task late = site.project().at(TaskId{3});
        late.baselineStart = day(15);
        late.baselineFinish = during(15, 19).finish;
        site.project().put(late);
        open(site.project());
    }

    GanttView& chart() { return shown<GanttView>("tasks"); }
    const Task& task(const std::string& code) const { return taskWithCode(workspace.stored(), code); }
    QRectF bar(const QString& name) { return chart().barAt(rowNamed(chart(), name)); }

    /// Presses at `from`, and moves that many days along. Returns where it is.
    QPoint startDrag(const QPointF& from, double days, Qt::KeyboardModifiers keys = {})
    {
        const QPoint to = (from + QPointF(days * 86400 / chart().axis().secondsPerPixel(), 0)).toPoint();
        QTest::mousePress(chart().viewport(), Qt::LeftButton, {}, from.toPoint());
        sendMouseMove(*chart().viewport(), to, Qt::LeftButton, keys);
        return to;
    }

    void drag(const QPointF& from, double days, Qt::KeyboardModifiers keys = {})
    {
        QTest::mouseRelease(chart().viewport(), Qt::LeftButton, keys, startDrag(from, days, keys));
        finishJobs();
    }

    std::string whatIfVerdict()
    {
        const QLabel& verdict = shown<QLabel>("what-if-verdict");
        waitUntil([&] { return verdict.text().startsWith("It adds"); });
        return verdict.text().toStdString();
    }
};

TEST_F(TaskWindow, DraggingABarMovesItByWholeDaysAndPushesItsSuccessorInOneUndoStep)
{
    openFrame();
    const Project before = workspace.stored();

    drag(bar("build Column").center(), 2.2);

    EXPECT_EQ(task("T1").period(), during(3, 9));
    EXPECT_EQ(task("T2").period(), during(10, 16));
    run("undo");
    EXPECT_TRUE(workspace.stored() == before);
}

TEST_F(TaskWindow, DraggingABarsEndsResizesItAndShiftLeavesItsSuccessor)
{
    openFrame();

    drag({bar("build Column").right(), bar("build Column").center().y()}, 4, Qt::ShiftModifier);
    EXPECT_EQ(task("T1").period(), during(1, 9));
    EXPECT_EQ(task("T2").period(), during(8, 12));

    drag({bar("build Beam").left(), bar("build Beam").center().y()}, 12);
    EXPECT_EQ(task("T2").period(), during(12, 12));
}

TEST_F(TaskWindow, EscapeCancelsADrag)
{
    openFrame();

    const QPoint to = startDrag(bar("build Column").center(), 7);
    QTest::keyClick(&chart(), Qt::Key_Escape);
    QTest::mouseRelease(chart().viewport(), Qt::LeftButton, {}, to);
    finishJobs();

    EXPECT_EQ(task("T1").period(), during(1, 5));
    EXPECT_EQ(workspace.selectedTask(), task("T1").id);
}

TEST_F(TaskWindow, ZoomedInADragSnapsToHours)
{
    openFrame();
    chart().axis().setInView({day(1) - 8h, day(2) + 16h});

    drag({bar("build Column").left() + 60, bar("build Column").center().y()}, 2.1 / 24);

    EXPECT_EQ(task("T1").period(), (Period{day(1) + 2h, day(8) + 2h}));
    run("task-zoom-all");
    EXPECT_FALSE(chart().axis().isZoomed());
}

TEST_F(TaskWindow, ASubTaskIsAddedWithAPredecessorAndDeleted)
{
    openFrame();
    click(chart(), "build Beam");

    run("task-add-under");
    type("name", "Grout <b>& cure</b>");
    type("duration", "4h");
    shown<QAbstractButton>("add-predecessor").click();
    type("predecessor", "t1");
    type("lag", "2d");
    submitForm();

    EXPECT_EQ(task("T2.1").period(), (Period{day(10), day(10) + 4h}));
    EXPECT_EQ(task("T2.1").parent, task("T2").id);
    EXPECT_EQ(workspace.selectedTask(), task("T2.1").id);
    EXPECT_TRUE(rowNamed(chart(), "Grout <b>& cure</b> (local)").isValid());

    run("task-remove");
    submitForm();
    EXPECT_EQ(findTask(workspace.stored(), "T2.1"), nullptr);
    EXPECT_EQ(workspace.stored().dependencies().size(), 1);
}

TEST_F(TaskWindow, TheFormRecordsProgressAndRefusesALoopByName)
{
    openFrame();
    click(chart(), "build Column");

    run("task-edit");
    shown<QCheckBox>("started").click();
    shown<QSpinBox>("percent").setValue(40);
    shown<QAbstractButton>("add-predecessor").click();
    type("predecessor", "T2");
    submitForm();
    EXPECT_THAT(shown<QLabel>("refusal").text().toStdString(), HasSubstr("T1 waits for T2, which waits for T1"));

    type("predecessor", " ");
    submitForm();
    EXPECT_EQ(task("T1").actualStart, day(1));
    EXPECT_EQ(task("T1").percentComplete, 40);
    EXPECT_EQ(task("T1").period(), during(1, 5));
}

TEST_F(TaskWindow, AWhatIfPreviewsASlipListsItsFindingsAndStoresNothingIfDiscarded)
{
    openFrame();
    const Project before = workspace.stored();
    click(chart(), "build Column");

    run("task-what-if");
    EXPECT_EQ(whatIfVerdict(), "It adds no findings and clears none.");
    EXPECT_EQ(taskWithCode(workspace.project(), "T2").period(), during(22, 26));

    shown<QCheckBox>("what-if-pushes").click();
    EXPECT_EQ(whatIfVerdict(), "It adds 2 findings and clears none.");
    auto& findings = shown<QListWidget>("what-if-findings");
    findings.setCurrentItem(findings.findItems("Beam has nothing", Qt::MatchContains).at(0));
    EXPECT_EQ(workspace.time(), day(8));
    EXPECT_THAT(selectedNames(), ElementsAre("Column", "Beam"));

    shown<QDialog>("what-if").reject();
    finishJobs();
    EXPECT_TRUE(workspace.project() == before);
    EXPECT_TRUE(workspace.stored() == before);
}

TEST_F(TaskWindow, AWhatIfIsCommittedByItsButtonAndNotByEnter)
{
    openFrame();
    click(chart(), "build Column");
    run("task-what-if");
    type("what-if-amount", "1");
    QTest::keyClick(&shown<QSpinBox>("what-if-amount"), Qt::Key_Return);
    whatIfVerdict();
    EXPECT_EQ(task("T1").period(), during(1, 5));

    shown<QAbstractButton>("what-if-commit").click();
    finishJobs();

    EXPECT_EQ(task("T2").period(), during(15, 19));
    EXPECT_FALSE(workspace.showsPreview());
}

TEST_F(TaskWindow, TheBaselineIsPlayedWithLateWorkColouredWhileTheChartKeepsTheCurrentDates)
{
    openFrame();
    const QRectF current = bar("demolish Shed");

    run("task-baseline-dates");
    run("task-late-early");

    EXPECT_EQ(stateOf("Shed", day(16)), ObjectState::Removing);
    EXPECT_EQ(bar("demolish Shed"), current);
    EXPECT_THAT(workspace.tints(), ElementsAre(std::pair(objectNamed("Shed").id, lateColour)));
    EXPECT_EQ(TaskWording::legendNotes(workspace).dates, "baseline");
    run("task-late-early");
    EXPECT_THAT(workspace.tints(), IsEmpty());
}

TEST_F(TaskWindow, TheListCanBeCutToTheCriticalPath)
{
    openFrame();

    run("chart-only-critical");

    ASSERT_EQ(chart().model()->rowCount(), 1);
    EXPECT_TRUE(rowNamed(chart(), "demolish Shed").isValid());
}

} // namespace
} // namespace gantry
