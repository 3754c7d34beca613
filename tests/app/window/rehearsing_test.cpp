#include "app/window/clashes/clash_session.h"
#include "app/window/clashes/clash_table.h"
#include "app/window/routes/key_table.h"
#include "app/window/routes/route_overlay.h"
#include "app/window/routes/route_session.h"
#include "app/window/timeline/playback.h"
#include "app/window/timeline/scrubber.h"
#include "core/scene/route_edits.h"
#include "tests/app/window/window_fixture.h"

#include <QAction>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QTableView>
#include <QTest>
#include <QTreeWidget>

namespace gantry {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

/// A crate, built on days 10 to 20, whose route from 20 m west meets a gate on day 14 at 20:00.
class Rehearsing : public Window {
protected:
    void openSite(bool routed)
    {
        SiteBuilder site;
        site.addBox("Ground", {{-50, -50, -1}, {50, 50, 0}});
        site.addBox("<b>Gate</b>", {{-10, -3, 0}, {-9.9, 3, 3}});
        crate = site.addBox("Crate", {{-1, -1, 0}, {1, 1, 2}}).builtDuring(day(10), day(20)).id();
        if (routed) {
            saveRoute(site.project(), {.task = {1}, .objects = {crate}, .keys = {{0, {-20, 0, 0}}, {1}}});
        }
        open(site.project());
    }

    const Route& route() { return *workspace.project().table<Route>().begin(); }
    RouteOverlay& overlay() { return shown<RouteOverlay>("route-overlay"); }
    Box crateBounds() { return workspace.scene().items()[workspace.scene().itemOf(crate).value()].bounds; }

    void pickRoute()
    {
        window->findChild<QDockWidget*>("routes-dock")->raise();
        click(shown<QTreeWidget>("routes"), "Crate");
    }

    void rehearse()
    {
        run("rehearse-run");
        waitUntil(
            [this] { return std::ranges::none_of(window->findChildren<ClashSession*>(), &ClashSession::isRunning); });
        finishJobs();
    }

    void dragTo(const QPoint& from, const QPoint& to)
    {
        QTest::mousePress(&viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(&viewport(), (from + to) / 2);
        QTest::mouseMove(&viewport(), to);
    }

    void drop(const QPoint& at)
    {
        QTest::mouseRelease(&viewport(), Qt::LeftButton, {}, at);
        finishJobs();
    }

    ObjectId crate;
};

TEST_F(Rehearsing, OneClickGivesTheSelectionARouteInItsOwnTask)
{
    openSite(false);
    workspace.select({crate});
    run("route-lift");
    finishJobs();

    EXPECT_EQ(route().task, TaskId{1});
    EXPECT_EQ(route().keys.size(), 4U);
    EXPECT_EQ(workspace.time(), day(10));
    EXPECT_EQ(shown<QTableView>("route-keys").model()->rowCount(), 4);
    EXPECT_NEAR(crateBounds().min.z, 0, 1e-6);
    EXPECT_GT(glm::length(crateBounds().centre()), 3);

    run("undo");
    finishJobs();
    EXPECT_TRUE(workspace.project().table<Route>().empty());
    EXPECT_FALSE(window->shell().commands["route-play"].isEnabled());
}

TEST_F(Rehearsing, DraggingAnArrowMovesTheKeyAlongItAsOneStepToUndo)
{
    openSite(true);
    pickRoute();
    const Camera camera = viewport().camera();
    const QPoint grip = overlay().gizmo().outlineOf(Gizmo::Handle::MoveZ).last().toPoint();
    const QPoint to = grip - QPoint(0, 40);
    dragTo(grip, to);
    const double lifted = crateBounds().min.z;
    EXPECT_GT(lifted, 0.5);
    EXPECT_EQ(route().keys[0].offset.z, 0);

    drop(to);
    EXPECT_NEAR(glm::distance(route().keys[0].offset, Vec3(-20, 0, lifted)), 0, 1e-6);
    EXPECT_NEAR(crateBounds().min.z, lifted, 1e-6);
    EXPECT_EQ(viewport().camera(), camera);
    run("undo");
    finishJobs();
    EXPECT_NEAR(crateBounds().min.z, 0, 1e-6);
}

TEST_F(Rehearsing, ARingTurnsTheKeyAndEscapeCancelsADrag)
{
    openSite(true);
    pickRoute();
    QTest::mouseClick(&viewport(), Qt::LeftButton, {}, pixelAt({0, 0, 1}));
    EXPECT_EQ(workspace.time(), day(20));

    const Gizmo gizmo = overlay().gizmo();
    const QPolygonF& ring = gizmo.outlineOf(Gizmo::Handle::TurnZ);
    qsizetype corner = 0;
    while (gizmo.handleAt(ring.at(corner).toPoint()) != Gizmo::Handle::TurnZ) {
        ++corner;
    }
    const QPoint quarterOn = ring.at((corner + 12) % 48).toPoint();
    dragTo(ring.at(corner).toPoint(), quarterOn);
    drop(quarterOn);
    EXPECT_NEAR(route().keys[1].yawDegrees, 90, 5);

    const Route before = route();
    const QPoint grip = overlay().gizmo().outlineOf(Gizmo::Handle::MoveZ).last().toPoint();
    dragTo(grip, grip - QPoint(0, 40));
    QTest::keyClick(&viewport(), Qt::Key_Escape);
    drop(grip - QPoint(0, 40));
    EXPECT_TRUE(route() == before);
    EXPECT_NEAR(crateBounds().min.z, 0, 1e-6);
}

TEST_F(Rehearsing, KeysCanBeAddedTypedOverAndRemoved)
{
    openSite(true);
    pickRoute();
    run("route-add-key");
    finishJobs();
    EXPECT_EQ(workspace.time(), day(15));

    QAbstractItemModel& keys = *shown<QTableView>("route-keys").model();
    keys.setData(keys.index(1, KeyTable::Z), "4,5");
    finishJobs();
    EXPECT_TRUE((route().keys[1] == RouteKey{0.5, {-10, 0, 4.5}}));
    EXPECT_FALSE(keys.setData(keys.index(1, KeyTable::Time), "2027-04-01 08:00"));
    EXPECT_THAT(readMessage("failure").toStdString(), HasSubstr("must lie between"));

    run("route-remove-key");
    finishJobs();
    EXPECT_EQ(route().keys.size(), 2U);
}

TEST_F(Rehearsing, AFindingIsARowAndAMarkAndPickingItGoesToTheInstant)
{
    openSite(true);
    rehearse();
    auto& rows = shown<QTreeView>("rehearsal");
    ASSERT_EQ(rows.model()->rowCount(), 1);
    EXPECT_EQ(rows.model()->index(0, ClashTable::A).data().toString().toStdString(), "Crate hits <b>Gate</b>");

    auto& scrubber = shown<Scrubber>("scrubber");
    ASSERT_EQ(scrubber.marks().size(), 1U);
    QTest::mouseClick(&scrubber, Qt::LeftButton, {}, scrubber.placeOf(scrubber.marks()[0]).toPoint());
    waitUntil([this] { return !viewport().isFlying(); });
    EXPECT_LT(std::chrono::abs(workspace.time() - (day(14) + 12h)), 90s); // A millimetre takes 43 s.
    EXPECT_NEAR(viewport().camera().target().x, -10, 0.01);
    EXPECT_EQ(workspace.highlight().size(), 2U);
    EXPECT_TRUE(rows.selectionModel()->hasSelection());

    emit shown<QComboBox>("clash-status").activated(static_cast<int>(FindingStatus::Approved));
    submitForm();
    waitUntil([&] { return scrubber.marks().empty(); });
    EXPECT_TRUE(workspace.project().table<ClashTest>().begin()->rehearsal);
    EXPECT_EQ(window->findChild<QComboBox*>("clash-tests")->count(), 1);
}

TEST_F(Rehearsing, PlayingCanPauseAtAFindingAndGoOnFromIt)
{
    openSite(true);
    rehearse();
    Playback& playback = *window->findChild<Playback*>();
    run("pause-at-findings");
    run("to-start");
    playback.setPace(Pace::Month);
    run("play");
    waitUntil([&] { return !playback.playing(); });
    EXPECT_EQ(workspace.time(), shown<Scrubber>("scrubber").marks().at(0).time);
    EXPECT_FALSE(workspace.highlight().empty());

    run("play");
    waitUntil([&] { return !playback.playing(); });
    EXPECT_EQ(workspace.time(), day(20));
    EXPECT_TRUE(workspace.highlight().empty());
}

TEST_F(Rehearsing, ARoutesLeastGapIsShownUntilTheRouteChanges)
{
    openSite(true);
    rehearse();
    pickRoute();
    EXPECT_THAT(shown<QLabel>("route-facts").text().toStdString(), HasSubstr("Meets <b>Gate</b>"));

    run("route-add-key");
    finishJobs();
    EXPECT_FALSE(window->shell().commands["route-gap"].isEnabled());
}

} // namespace
} // namespace gantry
