#include "tests/app/window/window_fixture.h"

#include "app/exchange/models/model_3ds_writer.h"
#include "app/window/clashes/clash_session.h"
#include "app/window/shell/text.h"
#include "core/base/path_text.h"

#include <QDockWidget>
#include <QPushButton>
#include <QTest>
#include <QTreeView>

namespace gantry {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class PlannersJob : public Window {
protected:
    /// The pipe is 100 mm into the wall.
    std::filesystem::path modelFile() const
    {
        SourceModel model{.materials = {{.name = "Concrete"}}};
        for (const auto& [name, box] :
             {std::pair("Slab", Box{{-10, -10, -0.3}, {10, 10, 0}}), std::pair("Wall", Box{{4, -4, 0}, {4.3, 4, 3}}),
              std::pair("Pipe", Box{{2, 3, 0}, {4.1, 3.3, 0.3}})}) {
            model.objects.push_back(
                {.name = name, .mesh = model.meshes.size(), .materials = {0}, .pose = {box.centre()}});
            model.meshes.push_back(std::make_shared<const Mesh>(boxMesh(box.size())));
        }
        writeModel3ds(folder / "hall.3ds", model);
        return folder / "hall.3ds";
    }

    int clashesFound()
    {
        run("clash-run");
        const auto* session = window->findChild<QDockWidget*>("clashes-dock")->findChild<ClashSession*>();
        waitUntil([&] { return !session->isRunning(); });
        finishJobs();
        return window->findChild<QTreeView*>("clashes")->model()->rowCount();
    }
};

TEST_F(PlannersJob, ImportLinkPlayWalkClashEditUndoExportAndReopen)
{
    drop({modelFile(), folder.write("plan.csv", "id,name,start,finish,objects\n"
                                                "A1,Raise wall,2027-03-01,2027-03-05,Wall\n"
                                                "A2,Lay pipe,2027-03-08,2027-03-12,\n")});
    shown<QPushButton>("import-next").click();
    finishJobs();
    ASSERT_EQ(workspace.scene().items().size(), 3);

    click(shown<QTreeView>("objects"), "Pipe");
    run("link");
    type("task", "A2");
    submitForm();
    EXPECT_EQ(stateOf("Pipe", day(3)), ObjectState::Absent);

    run("to-start");
    const QImage atFirst = settledPicture();
    run("play");
    waitUntil([this] { return workspace.time() == workspace.period()->finish; });
    EXPECT_NE(settledPicture(), atFirst);

    viewport().setCamera(lookingAt({3, 0, 1.7}, {9, 0, 1.7}));
    run("walk");
    int framesAtTheWall = 0;
    waitUntil([&] {
        QTest::keyPress(&viewport(), Qt::Key_W);
        return viewport().camera().eye.x > 3.65 && ++framesAtTheWall > 20;
    });
    QTest::keyRelease(&viewport(), Qt::Key_W);
    EXPECT_NEAR(viewport().camera().eye.x, 3.7, 0.02);
    run("orbit");

    EXPECT_EQ(clashesFound(), 1);
    click(shown<QTreeView>("objects"), "Pipe");
    ASSERT_THAT(selectedNames(), ElementsAre("Pipe"));
    run("move");
    type("x", "-0.5");
    submitForm();
    EXPECT_EQ(clashesFound(), 0);
    run("undo");
    EXPECT_EQ(clashesFound(), 1);
    run("redo");

    run("picture");
    type("width", "320");
    type("height", "200");
    submitForm();
    chooseFile(folder / "hall.png");
    EXPECT_THAT(readMessage("saved").toStdString(), HasSubstr("hall.png"));
    EXPECT_EQ(QImage(toQt(pathText(folder / "hall.png"))).size(), QSize(320, 200));
    run("report");
    shown<QPushButton>("report-save").click();
    chooseFile(folder / "hall.pdf");
    readMessage("saved");
    EXPECT_THAT(contentsOf(folder / "hall.pdf"), StartsWith("%PDF"));

    const Project asLeft = workspace.project();
    run("close");
    shown<QAbstractButton>("start-recent").click();
    finishJobs();
    EXPECT_TRUE(workspace.project() == asLeft);
    EXPECT_NEAR(objectNamed("Pipe").pose.position.x, 2.55, 1e-6);
}

} // namespace
} // namespace gantry
