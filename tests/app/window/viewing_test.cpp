#include "tests/app/window/window_fixture.h"

#include "app/window/shell/text.h"
#include "app/window/timeline/time_scale.h"
#include "app/window/viewport/scene_canvas.h"
#include "app/window/widgets/time_field.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QDateTimeEdit>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTest>
#include <QToolBar>
#include <QTreeView>

#include <random>

namespace gantry {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Vec3 onWall{4.3, 0, 1.5};
const Vec3 onTank{-5.5, 5.5, 3};

bool isGreen(const QColor& colour)
{
    return colour.green() > colour.red() + 40;
}

void drag(QWidget& widget, Qt::MouseButton button, const QPoint& from, const QPoint& to)
{
    QTest::mousePress(&widget, button, {}, from);
    sendMouseMove(widget, to, button);
    QTest::mouseRelease(&widget, button, {}, to);
}

/// Presses again while it waits, since another test's window may take the focus.
std::function<bool()> holding(QWidget& widget, Qt::Key key, std::function<bool()> done)
{
    return [&widget, key, done = std::move(done)] {
        QTest::keyPress(&widget, key);
        return done();
    };
}

TEST_F(Window, OpensPausedOnADateWithWorkUnderWay)
{
    openAsItComes(smallSite());

    EXPECT_EQ(window->windowTitle().toStdString(), "Small & <b>site</b> – Gantry");
    const SiteTime opened = workspace.time();
    EXPECT_TRUE(Period(day(8), day(22)).contains(opened));
    EXPECT_EQ(shown<QDateTimeEdit>("date").text().toStdString(), formatDate(opened) + " 12:00");
    const QColor scaffold = settledPicture().pixelColor(pixelAt({5.5, 6, 4}));
    EXPECT_GT(scaffold.red(), scaffold.blue() + 80);
    EXPECT_EQ(workspace.time(), opened);
}

TEST_F(Window, DrawsNothingWhileIdle)
{
    open();
    settledPicture();
    QTest::qWait(100);
    const QSignalSpy frames(viewport().canvas(), &SceneCanvas::drew);

    QTest::qWait(600);

    EXPECT_EQ(frames.count(), 0);
}

TEST_F(Window, PlayingRunsToTheEndAndChangesThePicture)
{
    open();
    ASSERT_TRUE(isGreen(settledPicture().pixelColor(pixelAt(onWall))));
    QTest::keyClick(&shown<QWidget>("pace"), Qt::Key_End);

    run("play");
    waitUntil([&] { return window->shell().commands["play"].text() == "&Play"; });

    EXPECT_EQ(workspace.time(), day(40));
    EXPECT_FALSE(isGreen(settledPicture().pixelColor(pixelAt(onWall))));
}

TEST_F(Window, ScrubbingSteppingAndTypingSetTheDate)
{
    open();
    const QImage before = settledPicture();
    auto& scrubber = shown<QWidget>("scrubber");

    drag(scrubber, Qt::LeftButton, scrubber.rect().center(), {-50, 10});
    EXPECT_EQ(workspace.time(), day(1));
    const QImage after = settledPicture();
    EXPECT_NE(after, before);
    const QColor shed = after.pixelColor(pixelAt({-6.5, -6.5, 2}));
    EXPECT_GT(shed.red(), shed.green() + 60);

    run("step-forward");
    EXPECT_EQ(workspace.time(), day(2));

    shown<QDateTimeEdit>("date").setDateTime(toQt(day(25)));
    EXPECT_EQ(workspace.time(), day(25));
    shown<QDateTimeEdit>("date").setDateTime(toQt(day(900)));
    EXPECT_EQ(shown<QDateTimeEdit>("date").text().toStdString(), "2027-04-09 08:00");
}

TEST_F(Window, AWholeDateCanBeTypedOverTheOldOne)
{
    const std::unique_ptr<QDateTimeEdit> field(timeField("typed"));
    field->setDateTime(toQt(siteTime(2028, 11, 24)));
    field->show();
    field->setCurrentSection(QDateTimeEdit::MonthSection);
    QTest::keyClick(field.get(), Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field.get(), "2029-10-04 13:05");
    QTest::keyClick(field.get(), Qt::Key_Return);
    EXPECT_EQ(field->text().toStdString(), "2029-10-04 13:05");
}

TEST_F(Window, TheToolbarsFitASmallScreen)
{
    open();
    int width = 0;
    for (const QToolBar* bar : window->findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) {
        width += bar->sizeHint().width();
    }
    EXPECT_THAT(width, testing::AllOf(testing::Gt(1000), testing::Le(1366)));
}

TEST_F(Window, PickingSelectsInTheTreeAndShowsProperties)
{
    open();
    auto& tree = shown<QTreeView>("objects");

    QTest::mouseClick(&viewport(), Qt::LeftButton, {}, pixelAt(onWall));
    EXPECT_THAT(tree.selectionModel()->selectedRows(), ElementsAre(rowNamed(tree, "Wall")));
    EXPECT_THAT(propertiesText(), AllOf(HasSubstr("State: Being built"), HasSubstr("Size: 0.3 × 8 × 3 m"),
                                        HasSubstr("Centre: 4.15, 0, 1.5 m"), HasSubstr("Triangles: 12"),
                                        HasSubstr("10 Mar 2027 to 20 Mar 2027")));
    const QColor wall = settledPicture().pixelColor(pixelAt(onWall));
    EXPECT_GT(wall.blue(), wall.green() + 30);

    QTest::mouseClick(&viewport(), Qt::LeftButton, Qt::ControlModifier, pixelAt(onTank));
    EXPECT_THAT(selectedNames(), ElementsAre("Wall", "Tank"));

    QTest::mouseClick(&viewport(), Qt::LeftButton, {}, {viewport().width() - 2, 2});
    EXPECT_THAT(selectedNames(), IsEmpty());
}

TEST_F(Window, WhatIsAbsentIsGreyedAndCannotBePicked)
{
    open();
    auto& tree = shown<QTreeView>("objects");
    EXPECT_FALSE(rowNamed(tree, "Wall").data(Qt::ForegroundRole).isValid());

    workspace.setTime(day(2));
    QTest::mouseClick(&viewport(), Qt::LeftButton, {}, pixelAt(onWall));

    EXPECT_THAT(selectedNames(), ElementsAre("Ground"));
    EXPECT_TRUE(rowNamed(tree, "Wall").data(Qt::ForegroundRole).isValid());
}

TEST_F(Window, PickingATaskSelectsItsObjectsAndADoubleClickGoesToItsDate)
{
    open();
    auto& tasks = shown<QTreeView>("tasks");
    const QString name = toQt(workspace.project().at(TaskId{3}).name);

    click(tasks, name);
    EXPECT_THAT(selectedNames(), ElementsAre("Shed"));

    QTest::mouseDClick(tasks.viewport(), Qt::LeftButton, {}, tasks.visualRect(rowNamed(tasks, name)).center());
    EXPECT_EQ(workspace.time(), day(3));
}

TEST_F(Window, SearchingNarrowsTheTreeAndEnterSelectsTheMatches)
{
    open();
    auto& tree = shown<QTreeView>("objects");
    const QAbstractItemModelTester rules(tree.model(), QAbstractItemModelTester::FailureReportingMode::Fatal);

    type("search", "AF");
    EXPECT_TRUE(rowNamed(tree, "Scaffold").isValid());
    EXPECT_FALSE(rowNamed(tree, "Wall").isValid());

    type("search", "activity=t9 or name=W*");
    QTest::keyClick(&shown<QLineEdit>("search"), Qt::Key_Return);
    EXPECT_THAT(selectedNames(), ElementsAre("Wall", "Tank"));
}

TEST_F(Window, TheTreeHoldsFiftyThousandObjectsAndAGroupSelectsAllInIt)
{
    SiteBuilder site;
    Object object = site.project().at(site.addBox("First", unitCube).id());
    object.id = {};
    for (int row = 0; row < 100; ++row) {
        object.parent = site.addGroup("Row " + std::to_string(row)).id();
        for (int column = 0; column < 500; ++column) {
            object.name = "Box " + std::to_string(row * 500 + column);
            object.pose.position = {2 * column, 2 * row, 0};
            site.project().put(object);
        }
    }
    open(site.project());
    auto& tree = shown<QTreeView>("objects");

    click(tree, "Row 99");
    EXPECT_EQ(workspace.selection().size(), 500);

    type("search", "49999");
    click(tree, "Box 49999");
    EXPECT_THAT(selectedNames(), ElementsAre("Box 49999"));
}

TEST_F(Window, OrbitZoomAndPanKeepHoldOfThePointUnderTheCursor)
{
    open();
    const Camera whole = viewport().camera();
    const QPoint cursor = pixelAt(onWall);
    const auto strayFrom = [&](const QPoint& pixel) { return (pixelAt(onWall) - pixel).manhattanLength(); };

    drag(viewport(), Qt::LeftButton, cursor, cursor + QPoint(-60, 0));
    EXPECT_GT(viewport().camera().yawRadians, whole.yawRadians + 0.1);
    EXPECT_LE(strayFrom(cursor), 2);
    EXPECT_THAT(selectedNames(), IsEmpty());

    const double distance = glm::distance(viewport().camera().eye, onWall);
    QWheelEvent wheel(cursor, viewport().mapToGlobal(cursor), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&viewport(), &wheel);
    EXPECT_LT(glm::distance(viewport().camera().eye, onWall), distance * 0.8);
    EXPECT_LE(strayFrom(cursor), 3);

    drag(viewport(), Qt::MiddleButton, cursor, cursor + QPoint(40, -30));
    EXPECT_LE(strayFrom(cursor + QPoint(40, -30)), 3);

    workspace.select({objectNamed("Tank").id});
    run("fit-selection");
    EXPECT_LT(glm::distance(viewport().camera().eye, onTank), 12);
}

TEST_F(Window, AWalkFromTheOverviewStartsOnTheGround)
{
    open();

    run("walk");

    const Vec3 eye = viewport().camera().eye;
    EXPECT_NEAR(eye.z, 1.65, 0.15);
    EXPECT_LE(std::max(std::abs(eye.x), std::abs(eye.y)), 10);
    EXPECT_EQ(viewport().camera().pitchRadians, 0);
}

TEST_F(Window, WalkingStopsAtAWallAndPassesBeforeItIsBuilt)
{
    open();
    viewport().setCamera(lookingAt({3, 0, 1.7}, {9, 0, 1.7}));
    run("walk");

    waitUntil(holding(viewport(), Qt::Key_W, [&] { return viewport().camera().eye.x > 3.65; }));
    int frames = 0;
    waitUntil(holding(viewport(), Qt::Key_W, [&] { return ++frames > 40; }));
    EXPECT_NEAR(viewport().camera().eye.x, 3.7, 0.02);

    workspace.setTime(day(2));
    waitUntil(holding(viewport(), Qt::Key_W, [&] { return viewport().camera().eye.x > 4.7; }));
    EXPECT_NEAR(viewport().camera().eye.y, 0, 0.01);
}

TEST_F(Window, FlyingRisesAndEscapeLeavesIt)
{
    open();
    viewport().setCamera(lookingAt({0, 0, 1.7}, {4, 0, 1.7}));
    run("fly");

    waitUntil(holding(viewport(), Qt::Key_E, [&] { return viewport().camera().eye.z > 3; }));
    run("select-none");

    EXPECT_TRUE(window->shell().commands["orbit"].isChecked());
}

TEST_F(Window, TheTimeAxisNeverCrowdsItsLabels)
{
    std::mt19937 random(2027);
    const QFontMetrics metrics = window->fontMetrics();
    for (int trial = 0; trial < 300; ++trial) {
        const SiteTime start = day(static_cast<int>(random() % 4000));
        const auto length = std::chrono::hours(random() % (1U << (random() % 22)));
        const TimeScale scale{{start, start + length}, 10, 110 + static_cast<double>(random() % 1500)};

        double free = scale.left;
        for (const AxisMark& mark : scale.marks(metrics)) {
            ASSERT_GE(mark.x, free) << "trial " << trial;
            ASSERT_LE(mark.x, scale.right);
            ASSERT_EQ(toQt(scale.timeAt(mark.x)).time(), QTime(0, 0));
            free = mark.x + metrics.horizontalAdvance(mark.label);
        }
    }
}

} // namespace
} // namespace gantry
