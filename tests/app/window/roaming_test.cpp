#include "tests/app/window/window_fixture.h"

#include "app/window/roam/walker_form.h"

#include <QAction>
#include <QApplication>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTest>

namespace gantry {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;

class Roaming : public Window {
protected:
    /// Starts a walk with the feet there, facing +X.
    void walkFrom(const Vec3& feet)
    {
        viewport().setCamera(lookingAt(feet + Vec3(0, 0, 1.7), feet + Vec3(5, 0, 1.7)));
        run("walk");
    }

    const Vec3& eye() { return viewport().camera().eye; }

    /// Presses again while it waits, since another test's window may take the focus.
    void hold(Qt::Key key, const std::function<bool()>& done)
    {
        waitUntil([&] {
            QTest::keyPress(&viewport(), key);
            return done();
        });
        QTest::keyRelease(&viewport(), key);
    }

    std::string news() { return window->findChild<QWidget*>("roam-hud")->accessibleDescription().toStdString(); }

    /// A platform at the origin, and a landing 3 m up to its east.
    static Project siteWithAHoist()
    {
        SiteBuilder site;
        site.addBox("Ground", {{-10, -10, -0.3}, {10, 10, -0.1}});
        site.addBox("Platform", {{-1, -1, -0.1}, {1, 1, 0}});
        site.addBox("Landing", {{1.02, -3, 2.8}, {6, 3, 3}});
        return site.project();
    }
};

TEST_F(Roaming, ADoubleClickOnAFloorGoesThereAndSelectsNothing)
{
    open();
    const QPoint roof = pixelAt({-5.5, 5.5, 3});

    QTest::mouseClick(&viewport(), Qt::LeftButton, {}, roof);
    QMouseEvent second(QEvent::MouseButtonDblClick, roof, viewport().mapToGlobal(roof), Qt::LeftButton, Qt::LeftButton,
                       {});
    QApplication::sendEvent(&viewport(), &second);

    EXPECT_TRUE(window->shell().commands["walk"].isChecked());
    EXPECT_LT(glm::distance(eye(), Vec3(-5.5, 5.5, 4.65)), 0.3);
    EXPECT_THAT(selectedNames(), IsEmpty());
}

TEST_F(Roaming, ADoubleClickOnAWallGoesNowhere)
{
    open();
    const Camera before = viewport().camera();

    QTest::mouseDClick(&viewport(), Qt::LeftButton, {}, pixelAt({4.3, 0, 1.5}));

    EXPECT_EQ(viewport().camera(), before);
}

TEST_F(Roaming, SettingsShapeTheBodyAndAreRemembered)
{
    open();
    walkFrom({3, 0, 0});

    run("roam-settings");
    shown<QDoubleSpinBox>("width").setValue(0.01);
    shown<QDialog>().accept();
    EXPECT_THAT(shown<QLabel>("refusal").text().toStdString(), HasSubstr("width is 0.01"));
    shown<QDoubleSpinBox>("width").setValue(1);
    shown<QDoubleSpinBox>("height").setValue(2.25);
    choose("response", 1);
    submitForm();

    hold(Qt::Key_W, [&] { return !news().empty(); });
    EXPECT_NEAR(eye().x, 3.5, 0.01);
    EXPECT_NEAR(eye().z, 2, 0.01);
    EXPECT_THAT(news(), HasSubstr("In the way: Wall"));
    EXPECT_EQ(WalkerForm::remembered().widthMetres, 1);
    EXPECT_EQ(WalkerForm::remembered().response, Response::Stop);
    QSettings().setValue("walker/height", "tall");
    EXPECT_EQ(WalkerForm::remembered(), WalkerSettings());
}

TEST_F(Roaming, KeysCrouchAndSwitchGravityAndCollision)
{
    open();
    walkFrom({3, 0, 0});

    hold(Qt::Key_C, [&] { return eye().z < 0.95; });
    waitUntil([&] { return eye().z > 1.64; });
    QTest::keyClick(&viewport(), Qt::Key_X);
    EXPECT_FALSE(window->shell().commands["roam-collision"].isChecked());
    hold(Qt::Key_W, [&] { return eye().x > 4.7; });
    EXPECT_NEAR(eye().z, 1.65, 0.02);

    QTest::keyClick(&viewport(), Qt::Key_G);
    hold(Qt::Key_E, [&] { return eye().z > 2.5; });
    QTest::keyClick(&viewport(), Qt::Key_G);
    waitUntil([&] { return eye().z < 1.66; });
}

TEST_F(Roaming, AnObjectMarkedAsADoorLetsTheWalkerThrough)
{
    open();
    walkFrom({3, 0, 0});

    run("roam-doors");
    type("where", "name=W*");
    submitForm();

    EXPECT_EQ(roleOf(objectNamed("Wall")), ObjectRole::Door);
    hold(Qt::Key_W, [&] { return eye().x > 4.7; });
}

TEST_F(Roaming, ThirdPersonShowsAFigureFromThisSideOfTheWall)
{
    open();
    walkFrom({6.3, 0, 0});
    const auto vestPixels = [&] {
        const QImage picture = viewport().grab().toImage();
        int count = 0;
        for (int y = 0; y < picture.height(); ++y) {
            const QColor colour = picture.pixelColor(picture.width() / 2, y);
            count += colour.red() > 2 * colour.blue() + 80 ? 1 : 0;
        }
        return count;
    };
    ASSERT_EQ(vestPixels(), 0);

    QTest::keyClick(&viewport(), Qt::Key_V);

    EXPECT_NEAR(eye().x, 4.37, 0.02);
    EXPECT_GT(vestPixels(), 20);
}

TEST_F(Roaming, MouseLookTurnsWithNoButtonHeldUntilEscape)
{
    open();
    walkFrom({0, 0, 0});
    const auto moveTo = [&](const QPoint& offset) {
        const QPoint place = viewport().rect().center() + offset;
        sendMouseMove(viewport(), place);
    };

    QTest::keyClick(&viewport(), Qt::Key_M);
    EXPECT_EQ(QWidget::mouseGrabber(), &viewport());
    moveTo({0, 0});
    const Camera before = viewport().camera();
    moveTo({20, -10});
    EXPECT_NEAR(viewport().camera().yawRadians - before.yawRadians, -0.07, 0.005);
    EXPECT_NEAR(viewport().camera().pitchRadians - before.pitchRadians, 0.035, 0.005);

    window->shell().commands["select-none"].trigger();
    EXPECT_EQ(QWidget::mouseGrabber(), nullptr);
    EXPECT_TRUE(window->shell().commands["walk"].isChecked());
}

TEST_F(Roaming, AnElevatorIsMadeFromTheSelectionCalledAndRidden)
{
    openAsItComes(siteWithAHoist());
    workspace.select({objectNamed("Platform").id});
    run("roam-elevator");
    EXPECT_EQ(shown<QLineEdit>("stops").text().toStdString(), "0, 3");
    shown<QDoubleSpinBox>("speed").setValue(10);
    submitForm();
    const auto platformTop = [&] { return workspace.scene().items()[1].bounds.max.z; };

    walkFrom({2, 0, 3});
    shown<QPushButton>("elevator-call").click();
    waitUntil([&] { return shown<QLabel>("elevator-status").text().contains("is here"); });
    EXPECT_NEAR(platformTop(), 3, 1e-6);
    hold(Qt::Key_S, [&] { return eye().x < 0.5; });
    shown<QPushButton>("floor-1").click();
    waitUntil([&] { return eye().z < 1.651; });
    QTest::keyClick(&viewport(), Qt::Key_2);
    waitUntil([&] { return eye().z > 4.64; });

    run("orbit");
    EXPECT_NEAR(platformTop(), 0, 1e-6);
    run("roam-list-elevators");
    shown<QPushButton>("remove").click();
    finishJobs();
    EXPECT_EQ(workspace.project().table<Elevator>().size(), 0);
}

TEST_F(Roaming, AWalkerOnALoadIsCarriedAndTurnedAsTheDateMoves)
{
    SiteBuilder site;
    site.addBox("Ground", {{-10, -10, -0.3}, {10, 10, 0}});
    const ObjectId deck = site.addBox("Deck", {{-2, -2, 0}, {2, 2, 0.2}}).id();
    site.project().put(Route{.task = site.addTask("A", "Lift", day(1), day(3)),
                             .objects = {deck},
                             .keys = {{}, {.at = 1, .offset = {0, 0, 2}, .yawDegrees = 90}}});
    openAsItComes(site.project());
    workspace.setTime(day(1));
    walkFrom({1, 0, 0.2});

    workspace.setTime(day(2));
    workspace.setTime(day(3));

    EXPECT_LT(glm::distance(eye(), Vec3(0, 1, 3.85)), 0.01);
    EXPECT_NEAR(viewport().camera().yawRadians, glm::radians(90.0), 1e-6);
}

TEST_F(Roaming, AWalkIsRecordedWithItsDatesAndPlayed)
{
    open();
    walkFrom({0, 0, 0});
    QTest::keyClick(&viewport(), Qt::Key_R);
    hold(Qt::Key_W, [&] { return eye().x > 1; });
    workspace.setTime(day(25));
    const Vec3 end = eye();
    run("orbit");

    ASSERT_EQ(workspace.project().table<CameraPath>().size(), 1);
    const CameraPath path = *workspace.project().table<CameraPath>().begin();
    EXPECT_EQ(path.name, "Walk 1");
    EXPECT_EQ(path.keys.front().date, day(15));

    workspace.setTime(day(2));
    run("roam-paths");
    run("path-play");
    EXPECT_EQ(workspace.time(), day(15));
    EXPECT_LT(eye().x, 0.3);
    EXPECT_THAT(news(), HasSubstr("Playing “Walk 1”"));
    waitUntil([&] { return news().empty(); });
    EXPECT_LT(glm::distance(eye(), end), 0.4);
    EXPECT_EQ(workspace.time(), path.keys.back().date);
}

} // namespace
} // namespace gantry
