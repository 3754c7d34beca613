#include "app/window/access/access_session.h"
#include "app/window/access/access_text.h"
#include "app/window/widgets/form_dialog.h"
#include "core/scene/route_edits.h"
#include "tests/app/window/window_fixture.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>

namespace gantry {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A crate, set on days 10 to 11 inside four walls, whose lid goes on from day 23.
class GettingIn : public Window {
protected:
    void openSite(bool routed, int lidDay = 23)
    {
        SiteBuilder site;
        site.addBox("Ground", {{-30, -30, -1}, {30, 30, 0}});
        for (const double side : {-3.2, 3.0}) {
            site.addBox("Wall", {{side, -3, 0}, {side + 0.2, 3, 3}});
            site.addBox("Wall", {{-3, side, 0}, {3, side + 0.2, 3}});
        }
        crate = site.addBox("Crate", {{-1, -1, 0}, {1, 1, 2}}).builtDuring(day(10), day(11)).id();
        site.addBox("<b>Lid</b>", {{-3.2, -3.2, 3}, {3.2, 3.2, 3.2}}).builtDuring(day(lidDay), day(30));
        if (routed) {
            saveRoute(site.project(), {.task = {1}, .objects = {crate}, .keys = {{0, {0, 0, 8}}, {1}}});
        }
        open(site.project());
    }

    AccessSession& settledSession()
    {
        finishJobs();
        AccessSession& session = *window->findChild<AccessSession*>();
        waitUntil([&] { return !session.isWorking(); });
        return session;
    }

    void findFrom(const QString& start)
    {
        workspace.select({crate});
        run("route-find");
        type("start", start);
        submitForm();
        finishJobs();
    }

    ObjectId crate;
};

TEST_F(GettingIn, ThePanelAndTheChartFollowATaskThatSlips)
{
    openSite(true);
    run("access-list");
    const AccessSession& session = settledSession();
    auto& list = shown<QTreeWidget>("access");
    EXPECT_EQ(list.topLevelItem(0)->text(3), "12 days");

    workspace.document()->commit([](const Project& project) {
        Project draft = project;
        Task task = project.at(TaskId{1});
        task.start = day(25);
        task.finish = day(26);
        draft.put(task);
        return Change("Slip", project, draft);
    });
    waitUntil([&] { return list.topLevelItem(0)->text(3) == "3 days late"; });

    const AccessBar bar = AccessText::bars(session.project(), session.results()).at(0);
    EXPECT_FALSE(bar.holdsTask);
    EXPECT_THAT(bar.open, ElementsAre(Period{SiteTime::min(), day(23)}));
}

TEST_F(GettingIn, ThePanelShowsWhatClosesTheWay)
{
    openSite(true);
    run("access-list");
    settledSession();

    click(shown<QTreeWidget>("access"), "Crate");
    EXPECT_THAT(shown<QLabel>("access-facts").text().toStdString(),
                HasSubstr("Crate must be in before 23 Mar 2027 08:00"));
    run("access-limit");

    EXPECT_THAT(selectedNames(), ElementsAre("<b>Lid</b>"));
    EXPECT_GE(workspace.time(), day(23));
}

TEST_F(GettingIn, AFoundRouteIsSavedAsOneStepToUndo)
{
    openSite(false);

    findFrom("-15, 2, 0");

    ASSERT_EQ(workspace.project().table<Route>().size(), 1U);
    EXPECT_EQ(workspace.project().table<Route>().begin()->keys.front().offset, Vec3(-15, 2, 0));
    EXPECT_EQ(settledSession().results().size(), 1U);
    run("undo");
    EXPECT_TRUE(settledSession().results().empty());
}

TEST_F(GettingIn, TheStartCanBePickedInTheView)
{
    openSite(false);
    viewport().setCamera(lookingAt({12, -30, 40}, {12, -12, 0}));
    workspace.select({crate});
    run("route-find");

    shown<QPushButton>("pick-start").click();
    QTest::mouseClick(&viewport(), Qt::LeftButton, {}, pixelAt({15, -15, 0}));
    submitForm();
    finishJobs();

    ASSERT_EQ(workspace.project().table<Route>().size(), 1U);
    EXPECT_LT(glm::distance(workspace.project().table<Route>().begin()->keys.front().offset, Vec3(15, -15, 0)), 1);
}

TEST_F(GettingIn, WithNoWayInTheAnswerNamesWhatShutsTheLoadIn)
{
    openSite(false, 5);

    findFrom("-15, 2, 0");

    EXPECT_THAT(readMessage("route-answer").toStdString(),
                HasSubstr("shut in, with no opening large enough, by:\n    <b>Lid</b>"));
    EXPECT_TRUE(workspace.project().table<Route>().empty());
}

} // namespace
} // namespace gantry
