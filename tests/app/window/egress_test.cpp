#include "tests/app/window/window_fixture.h"

#include "app/window/egress/egress_table.h"
#include "app/window/egress/way_session.h"
#include "app/window/roam/roam_controls.h"
#include "core/analysis/egress/egress_edits.h"

#include <QAction>
#include <QLabel>
#include <QTest>

namespace gantry {
namespace {

using testing::HasSubstr;

class EgressWindow : public Window {
protected:
    void lookDown()
    {
        viewport().setCamera(lookingAt({0, -1, 45}, {0, 0, 0}));
        QCoreApplication::processEvents();
    }

    void clickFloor(const Vec3& point) { QTest::mouseClick(&viewport(), Qt::LeftButton, {}, pixelAt(point)); }
    const WaySession& session() { return *window->findChild<WaySession*>(); }

    WalkingWay settledWay()
    {
        waitUntil([&] { return !session().isSearching() && session().way(); });
        return *session().way();
    }

    std::string status() { return shown<QLabel>("egress-status").text().toStdString(); }
};

TEST_F(EgressWindow, APickedWayFollowsTheDateAndIsWalked)
{
    open();
    workspace.setTime(day(6));
    run("egress-find");
    lookDown();
    clickFloor({3, 3, 0});
    clickFloor({5.5, 3, 0});

    EXPECT_NEAR(settledWay().lengthMetres, 2.5, 0.3);
    EXPECT_EQ(viewport().toolName(), "");
    workspace.setTime(day(15));
    const WalkingWay way = settledWay();
    EXPECT_NEAR(way.lengthMetres, 3.8, 0.4);
    EXPECT_THAT(status(), HasSubstr("The shortest way is"));

    run("egress-walk");
    waitUntil([&] { return glm::length(levelPart(viewport().camera().eye - way.path.back())) < 0.02; });
    EXPECT_TRUE(window->shell().commands["walk"].isChecked());

    run("egress-clear");
    EXPECT_FALSE(window->shell().commands["egress-walk"].isEnabled());
}

TEST_F(EgressWindow, PlacesPointsAndGoesToTheDayOnWhichOneIsCutOff)
{
    SiteBuilder site;
    site.addBox("Ground", {{-10, -10, -0.3}, {10, 10, 0}});
    site.addBox("Wall", {{0, -10, 0}, {0.3, 6, 3}});
    site.addBox("Hoarding", {{0, 6, 0}, {0.3, 10, 2}}).presentDuring(day(20), day(25));
    site.addTask("W", "Lay pipes", day(1), day(30));
    open(site.project());

    run("egress-muster");
    lookDown();
    clickFloor({6, 0, 0});
    submitForm();
    run("egress-work");
    clickFloor({-6, 0, 0});
    type("name", "Trench");
    choose("use", 1);
    type("task", "pipes");
    submitForm();
    EXPECT_EQ(workspace.project().at(egressPointNamed(workspace.project(), "Trench").task).code, "W");

    run("egress-check");

    const auto& table = shown<EgressTable>();
    const QTreeWidgetItem& trench = *table.topLevelItem(0);
    EXPECT_EQ(trench.text(2), "Cut off");
    EXPECT_THAT(trench.text(6).toStdString(), HasSubstr("puts “Hoarding” in the way"));
    EXPECT_TRUE((Period{day(20), day(25)}.contains(workspace.time())));
    EXPECT_TRUE(workspace.highlight().contains(objectNamed("Hoarding").id));
    EXPECT_EQ(settledWay().outcome, WayOutcome::NoWay);

    ASSERT_EQ(trench.childCount(), 3);
    shown<EgressTable>().setCurrentItem(trench.child(2));
    EXPECT_GE(workspace.time(), day(25));
    EXPECT_TRUE(workspace.highlight().empty());
    EXPECT_NEAR(settledWay().lengthMetres, 17.4, 0.5);

    run("egress-remove");
    EXPECT_EQ(findEgressPoint(workspace.project(), "Trench"), nullptr);
    EXPECT_THAT(status(), HasSubstr("has changed since the check"));
}

} // namespace
} // namespace gantry
