#include "tests/app/window/window_fixture.h"

#include "core/schedule/task_queries.h"

#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace gantry {
namespace {

using testing::ElementsAre;

class Links : public Window {
protected:
    void press(const QString& button)
    {
        ASSERT_TRUE(shown<QPushButton>(button).isEnabled()) << button.toStdString();
        shown<QPushButton>(button).click();
        finishJobs();
    }

    void awaitCount(const QString& list, int count)
    {
        const auto& lists = shown<QTreeView>("link-lists");
        waitUntil([&] { return rowNamed(lists, list).siblingAtColumn(1).data() == QString::number(count); });
    }

    void pick(const QString& list, int row)
    {
        click(shown<QTreeView>("link-lists"), list);
        auto& rows = shown<QTreeView>("link-rows");
        rows.setCurrentIndex(rows.model()->index(row, 0));
    }

    void awaitPreview(const QString& text)
    {
        waitUntil([&] { return shown<QLabel>("rule-summary").text() == text; });
    }
};

TEST_F(Links, TheAuditsRowsSelectWhatTheyNameUntilNoneIsLeft)
{
    open();
    run("link-audit");
    awaitCount("Objects with no task", 2);

    pick("Objects with no task", 0);
    EXPECT_THAT(selectedNames(), ElementsAre("Ground"));
    press("audit-existing");
    awaitCount("Existing objects", 1);

    pick("Objects with no task", 0);
    pick("Tasks with no objects", 0);
    EXPECT_THAT(selectedNames(), ElementsAre("Tank"));
    press("audit-link-here");
    awaitCount("Objects with no task", 0);
    awaitCount("Tasks with no objects", 0);
    EXPECT_EQ(stateOf("Tank", day(35)), ObjectState::Building);
}

TEST_F(Links, ARuleIsPreviewedKeptEditedAndRemoved)
{
    open();
    run("link-rule");
    type("property-1", "activity");
    type("field-1", "id");
    awaitPreview("It links 1 object to 1 task.");
    press("add-key");
    type("property-2", "area");
    awaitPreview("It links nothing: no object has a value for 'area'.");
    type("property-2", "name");
    awaitPreview("It links 1 object to 1 task.");
    EXPECT_TRUE(workspace.project().table<LinkRule>().empty());
    submitForm();
    EXPECT_EQ(stateOf("Tank", day(25)), ObjectState::Absent);

    run("link-rules");
    awaitCount("All rules", 1);
    pick("All rules", 0);
    EXPECT_THAT(selectedNames(), ElementsAre("Tank"));
    press("rule-edit");
    type("where", "name=Wall");
    submitForm();
    awaitCount("Rules that match nothing", 1);
    EXPECT_EQ(stateOf("Tank", day(25)), ObjectState::Standing);

    pick("Rules that match nothing", 0);
    press("rule-remove");
    EXPECT_TRUE(workspace.project().table<LinkRule>().empty());
}

TEST_F(Links, ADroppedTaskHandsItsObjectsOver)
{
    Project project = smallSite();
    Task dropped = taskWithCode(project, "T2");
    dropped.origin = TaskOrigin::Dropped;
    project.put(dropped);
    open(project);
    run("link-audit");
    awaitCount("Dropped tasks", 1);

    pick("Dropped tasks", 0);
    EXPECT_THAT(selectedNames(), ElementsAre("Scaffold"));
    press("audit-hand-over");
    type("task", "T9");
    submitForm();
    awaitCount("Dropped tasks", 0);
    EXPECT_EQ(stateOf("Scaffold", day(15)), ObjectState::Absent);
    EXPECT_EQ(stateOf("Scaffold", day(35)), ObjectState::Temporary);
}

TEST_F(Links, TasksOfOneNameAreToldApartByTheirStarts)
{
    SiteBuilder site;
    const ObjectId stair = site.addBox("Stair", {{0, 0, 0}, {1, 3, 3}}).id();
    site.addTask("56", "Set stairs", day(3), day(4));
    site.addTask("57", "Set stairs", day(17), day(18));
    open(site.project());
    workspace.select({stair});
    run("link");
    type("task", "stairs");

    const QAbstractItemModel& rows = *shown<QTreeView>("task-choices").model();
    EXPECT_EQ(rows.index(0, 1).data().toString().toStdString(), "3 Mar 2027");
    EXPECT_EQ(rows.index(1, 1).data().toString().toStdString(), "17 Mar 2027");
}

TEST_F(Links, AProjectWithNoLinksSaysWhatToDoNext)
{
    SiteBuilder site;
    site.addBox("Stair", {{0, 0, 0}, {1, 3, 3}});
    site.addTask("56", "Set stairs", day(3), day(4));
    open(site.project());
    waitUntil([this] { return propertiesText().find("Linked: 0") != std::string::npos; });

    EXPECT_THAT(propertiesText(), testing::HasSubstr("Nothing is linked yet"));
}

} // namespace
} // namespace gantry
