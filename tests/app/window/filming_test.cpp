#include "tests/app/window/window_fixture.h"

#include "app/render/saved_view.h"
#include "app/window/film/preview_pane.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/form_dialog.h"
#include "core/roam/path_shaping.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QTableView>
#include <QToolButton>

namespace gantry {
namespace {

using testing::HasSubstr;

class Filming : public Window {
protected:
    QImage nextPreview(const QImage& before = {})
    {
        const PreviewPane& pane = shown<PreviewPane>();
        waitUntil([&] { return !pane.settledImage().isNull() && pane.settledImage() != before; });
        return pane.settledImage();
    }

    static bool showsWorkInTheMiddle(const QImage& image)
    {
        const QColor wall = image.pixelColor(image.rect().center());
        return wall.green() > wall.red() + 40;
    }

    const CameraPath& path() const { return *workspace.project().table<CameraPath>().begin(); }

    const Camera facingWall = lookingAt({9, 0, 1.5}, {4, 0, 1.5});
};

TEST_F(Filming, ThePreviewIsThePictureThatIsCopied)
{
    open();
    viewport().setCamera(facingWall);
    run("picture");
    const QImage asView = nextPreview();
    EXPECT_TRUE(showsWorkInTheMiddle(asView));

    type("width", "360");
    type("height", "200");
    type("title", "<b>Wall");
    const QImage preview = nextPreview(asView);
    shown<QPushButton>("copy-picture").click();
    finishJobs();

    EXPECT_EQ(preview.size(), QSize(360, 200));
    EXPECT_EQ(QGuiApplication::clipboard()->image(), preview);
}

TEST_F(Filming, ASeriesIsCountedBeforeItIsSaved)
{
    open();
    run("picture");
    choose("repeat", 1);
    type("width", "64");
    type("height", "48");
    waitUntil([&] { return shown<QLabel>("export-note").text().contains("series: 4."); });
    submitForm();
    chooseFile(folder / "site.png");

    EXPECT_THAT(readMessage("saved").toStdString(), HasSubstr("site-2027-03-15.png"));
    EXPECT_TRUE(std::filesystem::exists(folder / "site-2027-04-05.png"));
}

TEST_F(Filming, AVideoIsPreviewedFrameByFrameAndSaved)
{
    open();
    viewport().setCamera(facingWall);
    run("film-video");
    choose("format", 1);
    type("seconds", "1");
    type("width", "64");
    type("height", "48");
    auto& frame = shown<QSlider>("frame");
    waitUntil([&] { return frame.maximum() == 9; });
    frame.setValue(3);
    const QImage building = nextPreview();
    EXPECT_TRUE(showsWorkInTheMiddle(building));
    shown<QToolButton>("play-preview").click();
    waitUntil([&] { return frame.value() == 9; });
    EXPECT_FALSE(showsWorkInTheMiddle(nextPreview(building)));

    submitForm();
    chooseFile(folder / "film.gif");
    EXPECT_THAT(readMessage("saved").toStdString(), HasSubstr("film.gif"));
    EXPECT_THAT(contentsOf(folder / "film.gif"), testing::StartsWith("GIF89a"));
}

TEST_F(Filming, APathIsBuiltKeyByKeyAndItsSliderMovesTheCameraAndTheDate)
{
    open();
    run("roam-paths");
    viewport().setCamera(facingWall);
    run("path-new");
    viewport().setCamera(lookingAt({4, 5, 1.5}, {4, 0, 1.5}));
    workspace.setTime(day(25));
    run("path-add-key");
    ASSERT_EQ(path().keys.size(), 2U);

    shown<QSlider>("path-moment").setValue(200);
    EXPECT_EQ(workspace.time(), day(20));
    EXPECT_LT(glm::distance(viewport().camera().eye, Vec3(4 + 5 * std::sqrt(0.5), 5 * std::sqrt(0.5), 1.5)), 1e-6);

    viewport().setCamera(lookingAt({9, 9, 9}, {4, 0, 1.5}));
    run("path-add-key");
    EXPECT_EQ(path().keys.at(1).eye, Vec3(9, 9, 9));
    EXPECT_EQ(path().keys.at(1).date, std::nullopt) << "the date runs on through it";

    QAbstractItemModel& keys = *shown<QTableView>("path-keys").model();
    keys.setData(keys.index(1, 0), "6");
    finishJobs();
    EXPECT_EQ(path().keys.at(2).eye, Vec3(9, 9, 9));
    keys.setData(keys.index(1, 2), "east");
    EXPECT_THAT(readMessage("failure").toStdString(), HasSubstr("is not a point"));

    run("path-remove-key");
    EXPECT_EQ(path().keys.back().seconds, 4);
    run("path-settings");
    type("name", "<b>Tour");
    submitForm();
    EXPECT_EQ(path().name, "<b>Tour");
    run("path-delete");
    EXPECT_TRUE(workspace.project().table<CameraPath>().empty());
}

TEST_F(Filming, APathThroughSavedViewsTakesTheirDatesAndSlowsDownForATask)
{
    Project site = smallSite();
    for (const int number : {30, 2}) {
        SavedView view = savedViewOf(lookingAt({number, -20, 9}, Vec3(0)), {}, day(number));
        view.name = "Day " + std::to_string(number);
        site.put(view);
    }
    open(site);
    run("roam-paths");
    run("path-views");
    submitForm();
    EXPECT_EQ(datesOf(path()), (Period{day(2), day(30)}));

    workspace.selectTask(workspace.project().tasks().begin()->id);
    run("path-slow");
    submitForm();
    ASSERT_EQ(path().keys.size(), 4U);
    EXPECT_EQ(path().keys[1].date, day(10));
    EXPECT_NEAR(path().keys[2].seconds - path().keys[1].seconds, 5, 1e-9);

    run("path-film");
    EXPECT_THAT(shown<QComboBox>("camera").currentText().toStdString(), HasSubstr("Path 1"));
    EXPECT_TRUE(shown<QCheckBox>("path-dates").isChecked());
    shown<FormDialog>().reject();
}

} // namespace
} // namespace gantry
