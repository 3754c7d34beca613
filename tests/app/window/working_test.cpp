#include "tests/app/window/window_fixture.h"

#include "app/actions/edits.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/progress_dialog.h"
#include "core/base/path_text.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QProcess>
#include <QSettings>
#include <QTest>
#include <QTreeView>

namespace gantry {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

TEST_F(Window, TheSelectionIsLinkedToATaskAndUnlinked)
{
    open();
    click(shown<QTreeView>("objects"), "Tank");

    run("link");
    submitForm();
    EXPECT_EQ(shown<QLabel>("refusal").text(), "Choose a task.");
    type("task", "install");
    choose("kind", 2);
    submitForm();
    EXPECT_EQ(stateOf("Tank", day(35)), ObjectState::Removing);

    run("unlink");
    EXPECT_EQ(stateOf("Tank", day(35)), ObjectState::Standing);
}

TEST_F(Window, ARightClickOnATaskLinksTheSelectionToIt)
{
    open();
    click(shown<QTreeView>("objects"), "Tank");
    auto& tasks = shown<QTreeView>("tasks");
    const QPoint row = tasks.visualRect(rowNamed(tasks, "Install tank")).center();

    QTest::mouseClick(tasks.viewport(), Qt::RightButton, {}, row);
    emit tasks.customContextMenuRequested(row);
    for (QAction* action : shown<QMenu>().actions()) {
        if (action->text() == "Link Selection as Temporary") {
            action->trigger();
        }
    }
    finishJobs();

    EXPECT_EQ(stateOf("Tank", day(35)), ObjectState::Temporary);
}

TEST_F(Window, ObjectsAreLinkedByPattern)
{
    open();

    run("link-pattern");
    type("pattern", "Gr*");
    EXPECT_EQ(shown<QLabel>("matches").text(), "Matches 1 object.");
    type("task", "T9");
    submitForm();
    EXPECT_EQ(stateOf("Ground", day(35)), ObjectState::Building);
}

TEST_F(Window, EditsAreSavedUndoneAndRedone)
{
    open();
    const Project before = workspace.project();
    click(shown<QTreeView>("objects"), "Wall");

    run("move");
    type("x", "2");
    type("turn", "90");
    submitForm();
    EXPECT_THAT(propertiesText(), AllOf(HasSubstr("Centre: 6.15, 0, 1.5 m"), HasSubstr("Size: 8 × 0.3 × 3 m")));

    run("set-property");
    type("key", "name");
    type("value", "R&D wall");
    submitForm();
    auto& tree = shown<QTreeView>("objects");
    EXPECT_THAT(tree.selectionModel()->selectedRows(), ElementsAre(rowNamed(tree, "R&D wall")));

    run("delete");
    EXPECT_THAT(selectedNames(), IsEmpty());
    EXPECT_THAT(window->shell().commands["undo"].text().toStdString(), StartsWith("&Undo: Delete"));
    const Project after = workspace.project();
    EXPECT_EQ(after.objects().size(), 4);
    EXPECT_TRUE(Document::open(projectFile())->snapshot() == after);

    for (int step = 0; step < 3; ++step) {
        run("undo");
    }
    EXPECT_TRUE(workspace.project() == before);
    EXPECT_FALSE(window->shell().commands["undo"].isEnabled());
    for (int step = 0; step < 3; ++step) {
        run("redo");
    }
    EXPECT_TRUE(workspace.project() == after);
}

TEST_F(Window, DeletingThroughATaskAsksFirst)
{
    open();
    click(shown<QTreeView>("tasks"), "build Wall");

    run("delete");
    EXPECT_EQ(workspace.project().objects().size(), 5);
    submitForm();

    EXPECT_EQ(workspace.project().objects().size(), 4);
    EXPECT_EQ(workspace.project().tasks().size(), 4);
}

TEST_F(Window, ClosingWaitsForAnEditToBeSaved)
{
    open();
    workspace.select({objectNamed("Tank").id});

    window->shell().commands["delete"].trigger();
    window->close();
    waitUntil([&] { return !window->isVisible(); });
    window.reset();

    EXPECT_EQ(Document::open(projectFile())->snapshot().objects().size(), 4);
}

TEST_F(Window, AColleaguesEditAppearsWhenTheWindowIsActivated)
{
    open();
    const std::vector tank{objectNamed("Tank").id};
    workspace.select(tank);
    Document::open(projectFile())->commit([&](const Project& project) { return deleteObjectsChange(project, tank); });

    waitUntil([&] {
        window->activateWindow();
        QEvent activation(QEvent::ActivationChange);
        QApplication::sendEvent(window.get(), &activation);
        return workspace.selection().empty();
    });

    EXPECT_FALSE(rowNamed(shown<QTreeView>("objects"), "Tank").isValid());
}

TEST_F(Window, ThePictureShowsTheCurrentViewAndDate)
{
    open();
    viewport().setCamera(lookingAt({9, 0, 1.5}, {4, 0, 1.5}));
    const QImage before = settledPicture();

    run("picture");
    choose("size", 2);
    submitForm();
    chooseFile(folder / "view.png");

    EXPECT_THAT(readMessage("saved").toStdString(), HasSubstr("view.png"));
    const QImage picture(toQt(pathText(folder / "view.png")));
    ASSERT_EQ(picture.size(), QSize(1920, 1080));
    const QColor wall = picture.pixelColor(960, 540);
    EXPECT_GT(wall.green(), wall.red() + 40);
    EXPECT_EQ(settledPicture(), before);
}

TEST_F(Window, ASlowJobShowsProgressAndCanBeCancelled)
{
    window->shell().jobs.run("Endless", [](const Progress& progress) -> Jobs::Finish {
        for (;;) {
            progress.report("Waiting", 0.5);
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
        }
    });

    QTest::keyClick(&shown<ProgressDialog>(), Qt::Key_Escape);
    finishJobs();

    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST_F(Window, TheStartPageMakesTheDemoAndThenListsItAsRecent)
{
    QTest::mouseClick(&shown<QAbstractButton>("start-demo"), Qt::LeftButton);
    finishJobs();
    EXPECT_GE(workspace.scene().items().size(), 1167);
    const std::string location = workspace.document()->displayLocation();
    EXPECT_THAT(location, StartsWith(pathText(folder / "data")));

    run("close");
    QTest::mouseClick(&shown<QAbstractButton>("start-recent"), Qt::LeftButton);
    finishJobs();

    EXPECT_EQ(workspace.document()->displayLocation(), location);
    EXPECT_TRUE(shown<QTreeView>("tasks").model()->hasChildren());
}

TEST_F(Window, AnUnreachableServerGetsAMessageWithoutThePassword)
{
    run("connect");
    type("url", "postgresql:///plant?host=" + toQt(pathText(folder.path())));
    type("password", "s3cret");
    submitForm();

    EXPECT_THAT(readMessage("failure").toStdString(), AllOf(HasSubstr("plant"), Not(HasSubstr("s3cret"))));
    EXPECT_TRUE(shown<QWidget>("start").isEnabled());
}

TEST_F(Window, AServersPasswordIsNeitherShownNorRemembered)
{
    const QString server = qEnvironmentVariable("GANTRY_TEST_SERVER");
    if (server.isEmpty()) {
        GTEST_SKIP() << "no server: run this through scripts/with-services";
    }
    const QString database = "window_" + QString::number(QCoreApplication::applicationPid());
    run("connect");
    type("url", server + "/" + database);
    type("password", "s3cret &?");
    shown<QAbstractButton>("create").click();
    submitForm();

    EXPECT_EQ(window->windowTitle(), database + " – Gantry");
    QSettings settings;
    settings.sync();
    EXPECT_THAT(contentsOf(toPath(settings.fileName())),
                AllOf(HasSubstr(database.toStdString()), Not(HasSubstr("s3cret"))));
}

std::pair<int, std::string> runWindow(const QStringList& arguments, const QProcessEnvironment& environment)
{
    QProcess program;
    program.setProcessEnvironment(environment);
    program.setProcessChannelMode(QProcess::MergedChannels);
    program.start(GANTRY_GUI, arguments);
    program.waitForFinished();
    return {program.exitCode(), program.readAll().toStdString()};
}

std::pair<int, std::string> runWithoutDisplay(const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.insert("QT_QPA_PLATFORM", "xcb");
    return runWindow(arguments, environment);
}

TEST(WindowProgram, FirstFrameFailsAndSaysWhyIfTheProjectIsDamaged)
{
    const ScratchFolder folder;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", toQt(pathText(folder / "settings")));
    const QString damaged = toQt(pathText(folder.write("damaged.gantry", "These are not a project's bytes.")));

    EXPECT_THAT(runWindow({"--first-frame", damaged}, environment), testing::Pair(1, HasSubstr("damaged.gantry")));
    EXPECT_THAT(runWindow({"--first-frame"}, environment), testing::Pair(1, HasSubstr("gantry-gui: ")));
}

TEST(WindowProgram, WithNoDisplayItSaysSoAndStillGivesHelp)
{
    EXPECT_THAT(runWithoutDisplay({}), testing::Pair(1, StartsWith("gantry-gui: there is no display")));
    EXPECT_THAT(runWithoutDisplay({"--help"}), testing::Pair(0, HasSubstr("[PROJECT]")));
    EXPECT_THAT(runWithoutDisplay({"--nonsense"}), testing::Pair(2, HasSubstr("nonsense")));
}

} // namespace
} // namespace gantry
