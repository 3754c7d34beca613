#include "tests/app/window/window_fixture.h"

#include "app/actions/edits.h"
#include "app/exchange/output_file.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/progress_dialog.h"
#include "core/base/path_text.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QProcess>
#include <QSettings>
#include <QTest>
#include <QTreeView>

#include <sys/resource.h>

namespace gantry {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

std::string chunk(std::uint16_t id, const std::string& body)
{
    const auto length = static_cast<std::uint32_t>(body.size() + 6);
    return std::string(reinterpret_cast<const char*>(&id), 2) + std::string(reinterpret_cast<const char*>(&length), 4) +
           body;
}

/// One triangle named Slab, with sides of 2,000 units.
std::string slabAs3ds()
{
    const std::array<float, 9> corners{0, 0, 0, 2000, 0, 0, 0, 2000, 0};
    const std::string vertices =
        std::string("\3\0", 2) + std::string(reinterpret_cast<const char*>(corners.data()), 36);
    const std::string mesh = chunk(0x4110, vertices) + chunk(0x4120, std::string("\1\0\0\0\1\0\2\0\0\0", 10));
    return chunk(0x4D4D, chunk(0x3D3D, chunk(0x4000, std::string("Slab\0", 5) + chunk(0x4100, mesh))));
}

TEST_F(Window, DroppedFilesMakeAProjectWithTheChosenUnitAndDateOrder)
{
    drop({folder.write("slab.3ds", slabAs3ds()),
          folder.write("plan.csv", "id,name,start,finish,objects\nA1,Pour,01/03/2027,05/03/2027,Slab*\n")});
    choose("unit", 3);
    choose("date-order", 1);
    submitForm();

    EXPECT_THAT(shown<QListWidget>().item(0)->text().toStdString(), HasSubstr("slab"));
    EXPECT_TRUE(std::filesystem::exists(folder / "slab.gantry"));
    EXPECT_NEAR(workspace.scene().bounds().size().x, 2, 1e-6);
    EXPECT_EQ(workspace.period()->start, day(1));
    EXPECT_EQ(stateOf("Slab", day(2)), ObjectState::Building);
}

TEST_F(Window, TheViewFitsANewProjectsModelInEitherUnitAndUndoEmptiesIt)
{
    run("new");
    chooseFile(folder / "fresh");
    EXPECT_EQ(window->windowTitle().toStdString(), "fresh – Gantry");

    run("import");
    chooseFile(folder.write("slab.3ds", slabAs3ds()));
    submitForm();
    shown<QDialog>("import-result").accept();
    EXPECT_TRUE(rowNamed(shown<QTreeView>("objects"), "Slab").isValid());
    EXPECT_TRUE(viewport().rect().contains(pixelAt({2000, 0, 0})));

    drop({folder / "slab.3ds"});
    choose("unit", 3);
    submitForm();
    shown<QDialog>("import-result").accept();
    EXPECT_GT((pixelAt({2, 0, 0}) - pixelAt({0, 0, 0})).manhattanLength(), 100);

    run("undo");
    run("undo");
    EXPECT_TRUE(workspace.project().objects().empty());
}

TEST_F(Window, ABadFileGetsOneMessageAndChangesNothing)
{
    open();
    const Project before = workspace.project();
    const std::string whole = slabAs3ds();

    for (const auto& file : {folder.write("cut.3ds", whole.substr(0, whole.size() - 20)), folder.write("empty.csv", ""),
                             folder.write("<b>notes.docx", "PK")}) {
        drop({file});
        submitForm();
        EXPECT_THAT(readMessage("failure").toStdString(), HasSubstr(pathText(file.filename())));
        EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    }
    drop({folder.write("text.gantry", "not a project")});
    EXPECT_THAT(readMessage("failure").toStdString(), HasSubstr("text.gantry"));

    EXPECT_TRUE(window->isVisible());
    EXPECT_TRUE(workspace.project() == before);
    EXPECT_EQ(Document::open(projectFile())->revision(), 1);
}

TEST_F(Window, NextWeeksFileCanRefreshAModelAndAScheduleCanBeTheBaseline)
{
    open();
    drop({folder.write("week 2.3ds", slabAs3ds())});
    choose("model", 1);
    submitForm();
    shown<QDialog>("import-result").accept();
    ASSERT_EQ(workspace.project().models().size(), 1U);
    EXPECT_EQ(workspace.project().models().begin()->sourceFile, "week 2.3ds");

    drop({folder.write("first plan.csv", "id,name,start,finish\nT1,Wall,2027-03-01,2027-03-05\n")});
    choose("dates", 1);
    submitForm();
    shown<QDialog>("import-result").accept();
    EXPECT_EQ(workspace.project().tasks().begin()->baselineStart, day(1));
    EXPECT_EQ(workspace.project().tasks().begin()->start, day(10));
}

TEST_F(Window, AFullDiskGetsOneMessageAndChangesNothing)
{
    open();
    const Project before = workspace.project();
    drop({folder.write("slab.3ds", slabAs3ds())});

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit noRoom{0, usual.rlim_max};
    surviveFileSizeLimit();
    setrlimit(RLIMIT_FSIZE, &noRoom);
    submitForm();
    const QString message = readMessage("failure");
    setrlimit(RLIMIT_FSIZE, &usual);

    EXPECT_THAT(message.toStdString(), HasSubstr("full"));
    EXPECT_TRUE(window->isVisible());
    EXPECT_TRUE(workspace.project() == before);
    EXPECT_TRUE(Document::open(projectFile())->snapshot() == before);
}

TEST_F(Window, AMessageThatNamesAFlagNamesItsFieldToo)
{
    open();
    const auto file = folder.write("plan.csv", "id,name,start,finish\nA1,Pour,01/03/2027,05/03/2027\n");

    drop({file});
    submitForm();

    EXPECT_THAT(readMessage("failure").toStdString(), HasSubstr("--date-order is “Date order”"));
}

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

TEST_F(Window, TheReportIsSavedAndAnUnknownFormatGetsAMessage)
{
    open();

    run("report");
    submitForm();
    chooseFile(folder / "sequence.pdf");
    readMessage("saved");
    EXPECT_THAT(contentsOf(folder / "sequence.pdf"), StartsWith("%PDF-"));

    run("report");
    submitForm();
    chooseFile(folder / "sequence.xyz");
    EXPECT_THAT(readMessage("failure").toStdString(), HasSubstr("sequence.xyz"));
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

std::pair<int, std::string> runWithoutDisplay(const QStringList& arguments)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.insert("QT_QPA_PLATFORM", "xcb");
    QProcess program;
    program.setProcessEnvironment(environment);
    program.setProcessChannelMode(QProcess::MergedChannels);
    program.start(GANTRY_GUI, arguments);
    program.waitForFinished();
    return {program.exitCode(), program.readAll().toStdString()};
}

TEST(WindowProgram, WithNoDisplayItSaysSoAndStillGivesHelp)
{
    EXPECT_THAT(runWithoutDisplay({}), testing::Pair(1, StartsWith("gantry-gui: there is no display")));
    EXPECT_THAT(runWithoutDisplay({"--help"}), testing::Pair(0, HasSubstr("[PROJECT]")));
    EXPECT_THAT(runWithoutDisplay({"--nonsense"}), testing::Pair(2, HasSubstr("nonsense")));
}

} // namespace
} // namespace gantry
