#include "tests/app/window/window_fixture.h"

#include "app/render/saved_view.h"
#include "app/window/shell/text.h"
#include "app/window/viewing/note_pins.h"
#include "app/window/viewing/section_handles.h"
#include "app/window/viewport/view_cube.h"
#include "app/window/widgets/form_dialog.h"
#include "core/scene/sections.h"

#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QListWidget>
#include <QTest>
#include <QTreeWidget>

namespace gantry {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Vec3 onWall{4.3, 0, 1.5};
const Vec3 onTank{-5.5, 5.5, 3};

class ViewTools : public Window {
protected:
    void clickAt(const Vec3& point, const QPoint& off = {})
    {
        QTest::mouseClick(&viewport(), Qt::LeftButton, {}, pixelAt(point) + off);
    }

    void drag(const QPoint& from, const QPoint& to, Qt::KeyboardModifiers keys = {})
    {
        QTest::mousePress(&viewport(), Qt::LeftButton, keys, from);
        sendMouseMove(viewport(), to, Qt::LeftButton, keys);
        QTest::mouseRelease(&viewport(), Qt::LeftButton, keys, to);
    }

    void land()
    {
        waitUntil([this] { return !viewport().isFlying(); });
    }

    void select(const std::string& name) { workspace.select({objectNamed(name).id}); }
    std::string cardText(const QString& name)
    {
        return shown<QWidget>(name).findChild<QLabel*>()->text().toStdString();
    }

    static void clickRow(QListWidget& list, int row)
    {
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(row)).center());
    }

    bool looksFrom(const Vec3& direction)
    {
        land();
        return glm::distance(viewport().camera().forward(), -glm::normalize(direction)) < 1e-9;
    }
};

TEST_F(ViewTools, TheCubeTurnsToAFaceAnEdgeACornerOrACompassPoint)
{
    open();
    const Camera home = viewport().camera();
    auto& cube = shown<ViewCube>();
    const auto clickCube = [&](const Vec3& point) {
        QTest::mouseClick(&cube, Qt::LeftButton, {}, cube.spotOf(point).toPoint());
    };

    clickCube({0.85, -1, 0.85});
    EXPECT_TRUE(looksFrom({1, -1, 1}));
    clickCube({0, -0.85, 1});
    EXPECT_TRUE(looksFrom({0, -1, 1}));
    clickCube({0, 0, 1});
    EXPECT_TRUE(looksFrom({0, 0, 1}));
    EXPECT_NEAR(viewport().camera().up().y, 1, 1e-9);
    clickCube({-1.95, 0, -1});
    EXPECT_TRUE(looksFrom({-1, 0, 0}));

    run("look-home");
    land();
    EXPECT_LT(glm::distance(viewport().camera().eye, home.eye), 1e-6);
    EXPECT_THAT(selectedNames(), IsEmpty());
}

TEST_F(ViewTools, ABoxDrawnRightwardTakesWhatIsInsideAndLeftwardWhatItTouches)
{
    open();
    run("view-orthographic");
    run("look-top");
    land();
    ASSERT_TRUE(viewport().camera().orthographic);

    run("view-select-box");
    drag(pixelAt({-8, 8, 0}), pixelAt({7, 3, 0}));
    EXPECT_THAT(selectedNames(), ElementsAre("Scaffold", "Tank"));
    drag(pixelAt({7, 8, 0}), pixelAt({0, 3, 0}));
    EXPECT_THAT(selectedNames(), ElementsAre("Ground", "Wall", "Scaffold"));
    drag(pixelAt({3, 8, 0}), pixelAt({7, -5, 0}), Qt::ShiftModifier);
    EXPECT_THAT(selectedNames(), ElementsAre("Ground"));

    QTest::keyClick(&viewport(), Qt::Key_Escape);
    EXPECT_TRUE(viewport().toolName().isEmpty());
    drag(pixelAt({-8, 8, 0}), pixelAt({-3, 3, 0}), Qt::ControlModifier);
    EXPECT_THAT(selectedNames(), ElementsAre("Ground", "Tank"));
}

TEST_F(ViewTools, WhatIsHiddenOrGhostedCannotBePickedOrFittedUntilAllIsShown)
{
    open();
    select("Wall");
    run("show-hide");
    EXPECT_EQ(cardText("left-out"), "1 hidden");
    clickAt(onWall);
    EXPECT_THAT(selectedNames(), ElementsAre("Ground"));

    select("Tank");
    run("show-ghost");
    clickAt({0, -8, 0});
    EXPECT_THAT(selectedNames(), IsEmpty());
    run("show-isolate");
    EXPECT_EQ(workspace.appearance(), (Appearance{{objectNamed("Wall").id}, {objectNamed("Tank").id}}));
    run("fit-all");
    EXPECT_LT(glm::distance(viewport().camera().eye, onTank), 12);

    run("show-all");
    run("fit-all");
    clickAt(onWall);
    EXPECT_THAT(selectedNames(), ElementsAre("Wall"));
}

TEST_F(ViewTools, APlaneIsDraggedTypedFlippedAndLaidOnAFace)
{
    open();
    const std::vector<CutPlane>& planes = workspace.appearance().sections;
    run("cut-plane");
    type("section-position", "1");
    EXPECT_THAT(planes, ElementsAre(CutPlane{{0, 0, 1}, 1}));

    const Vec3 handle = shown<SectionHandles>().handleOf(0).value();
    const Camera before = viewport().camera();
    drag(pixelAt(handle), pixelAt(handle + Vec3(0, 0, 1.5)));
    EXPECT_NEAR(planes.at(0).offset, 2.5, 0.1);
    EXPECT_EQ(shown<QDoubleSpinBox>("section-position").value(), planes.at(0).offset);
    EXPECT_EQ(viewport().camera(), before);
    clickAt({-5.5, 5.5, planes.at(0).offset});
    EXPECT_THAT(selectedNames(), ElementsAre("Tank"));

    run("cut-flip");
    EXPECT_TRUE(keeps(planes, onTank));
    EXPECT_FALSE(keeps(planes, onWall));
    choose("section-side", 2);
    EXPECT_EQ(planes.at(0).normal, Vec3(0, -1, 0));

    run("cut-clear");
    run("cut-face");
    clickAt(onWall);
    EXPECT_NEAR(planes.at(0).normal.x, 1, 1e-9);
    EXPECT_NEAR(planes.at(0).offset, 4.29, 1e-4);
}

TEST_F(ViewTools, ABoxGoesRoundTheSelectionAndIsResizedOrMovedByItsHandles)
{
    open();
    const auto box = [this] { return sectionBoxOf(workspace.appearance().sections).value(); };
    select("Tank");
    run("cut-box");
    land();
    EXPECT_LT(glm::distance(box().centre, Vec3(-5.5, 5.5, 1.5)), 1e-6);
    type("section-size-z", "2");
    const SectionBox before = box();
    EXPECT_NEAR(before.size.z, 2, 1e-9);

    const auto raiseTop = [this](Qt::KeyboardModifiers keys) {
        const Vec3 handle = shown<SectionHandles>().handleOf(5).value();
        drag(pixelAt(handle), pixelAt(handle + Vec3(0, 0, 0.5)), keys);
    };
    raiseTop({});
    EXPECT_NEAR(box().size.z, 2.5, 0.05);
    raiseTop(Qt::ShiftModifier);
    EXPECT_NEAR(box().size.z, 2.5, 0.05);
    EXPECT_NEAR(box().centre.z, before.centre.z + 0.75, 0.05);
}

TEST_F(ViewTools, MeasuringSnapsToCornersAndFindsTheGapBetweenObjects)
{
    open();
    run("measure-points");
    clickAt({-4, 4, 3}, {2, -3});
    clickAt({4.3, -4, 3}, {3, 1});
    EXPECT_EQ(cardText("tool-prompt"), "Distance 11.528 m  ·  X 8.300 m  ·  Y 8.000 m  ·  Z 0.000 m");
    EXPECT_THAT(selectedNames(), IsEmpty());

    run("measure-gap");
    clickAt(onTank);
    clickAt(onWall);
    finishJobs();
    EXPECT_THAT(cardText("tool-prompt"), HasSubstr("Tank to Wall\nDistance 8.000 m"));
}

TEST_F(ViewTools, ColouringByAPropertyShowsAKeyWhoseRowsSelect)
{
    open();
    run("show-colours");
    type("colour-by", "activity");
    QTest::keyClick(&shown<QComboBox>("colour-by"), Qt::Key_Return);
    finishJobs();

    const QColor tank = settledPicture().pixelColor(pixelAt(onTank));
    EXPECT_GT(tank.red(), tank.blue() + 80);
    click(shown<QTreeWidget>("colour-rows"), "T9");
    EXPECT_THAT(selectedNames(), ElementsAre("Tank"));

    run("show-colours");
    EXPECT_EQ(workspace.appearance(), Appearance());
}

TEST_F(ViewTools, ASavedViewBringsBackTheCameraTheDateAndTheAppearance)
{
    open();
    select("Tank");
    run("show-isolate");
    run("fit-all");
    const Camera camera = viewport().camera();
    const Appearance appearance = workspace.appearance();
    run("view-save");
    type("name", "Tank & <b>co</b>");
    submitForm();
    const auto stored = [this] { return *workspace.project().table<SavedView>().begin(); };
    EXPECT_EQ(QImage::fromData(QByteArray::fromStdString(*stored().thumbnail.bytes)).size(), QSize(320, 180));

    run("show-all");
    run("fit-all");
    workspace.setTime(day(2));
    auto& list = shown<QListWidget>("views");
    clickRow(list, 0);
    land();
    EXPECT_LT(glm::distance(viewport().camera().eye, camera.eye), 1e-9);
    EXPECT_EQ(workspace.appearance(), appearance);
    EXPECT_EQ(workspace.time(), day(15));

    run("show-all");
    run("views-update");
    EXPECT_THAT(stored().isolated, IsEmpty());
    run("views-rename");
    type("name", "All");
    submitForm();
    EXPECT_EQ(list.item(0)->text(), "All");

    select("Wall");
    QTest::keyClick(&list, Qt::Key_Delete);
    finishJobs();
    EXPECT_EQ(list.count(), 0);
    EXPECT_THAT(selectedNames(), ElementsAre("Wall"));
    run("undo");
    EXPECT_EQ(list.count(), 1);
}

TEST_F(ViewTools, AViewWithNoThumbnailGetsOneThatIsNotStored)
{
    Project project = smallSite();
    putView(project, savedViewOf(lookingAt({9, 0, 1.5}, onWall), {}, day(19)));
    open(project);
    const std::int64_t revision = workspace.document()->revision();

    auto* dock = window->findChild<QDockWidget*>("views-dock");
    dock->show();
    dock->raise();
    const auto middle = [this] {
        const QImage picture = shown<QListWidget>("views").item(0)->icon().pixmap(64).toImage();
        return picture.pixelColor(picture.rect().center());
    };
    waitUntil([&] { return middle().alpha() == 255; });

    EXPECT_GT(middle().green(), middle().red() + 40);
    EXPECT_EQ(workspace.document()->revision(), revision);
}

TEST_F(ViewTools, ANoteIsPinnedEditedGoneToAndDeleted)
{
    open();
    run("note-add");
    clickAt(onWall);
    type("text", "Check the <opening>");
    shown<FormDialog>().accept();
    finishJobs();
    const auto stored = [this] { return workspace.project().at(NoteId{1}); };
    EXPECT_EQ(stored().object, objectNamed("Wall").id);
    EXPECT_LT(glm::distance(stored().point, onWall), 0.2);

    auto& pins = shown<NotePins>();
    QTest::mouseDClick(&viewport(), Qt::LeftButton, {}, pins.headOf(stored()).value().toPoint());
    type("text", "Opening checked");
    shown<FormDialog>().accept();
    finishJobs();
    EXPECT_EQ(stored().text, "Opening checked");

    clickAt({0, -8, 0});
    workspace.setTime(day(2));
    EXPECT_FALSE(pins.headOf(stored()));
    clickRow(shown<QListWidget>("notes"), 0);
    land();
    EXPECT_EQ(workspace.time(), day(20));
    EXPECT_LT(glm::distance(viewport().camera().target(), stored().point), 1e-6);

    run("notes-delete");
    EXPECT_TRUE(workspace.project().table<Note>().empty());
}

} // namespace
} // namespace gantry
