#include "tests/app/window/window_fixture.h"

#include "app/actions/edits.h"
#include "app/exchange/models/model_3ds_writer.h"
#include "app/platform/process.h"
#include "app/window/import/difference_view.h"
#include "app/window/shell/text.h"
#include "core/base/path_text.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDockWidget>
#include <QLabel>
#include <QListWidget>
#include <QMenuBar>
#include <QPushButton>
#include <QScrollArea>
#include <QTableView>
#include <QTest>
#include <QTreeWidget>

#include <sys/resource.h>

namespace gantry {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

const Box slab{{0, 0, -1}, {20, 10, 0}};
const Box wall{{10, 0, 0}, {11, 10, 3}};
const Box shed{{16, 0, 0}, {20, 2, 2}};

class Importing : public Window {
protected:
    std::filesystem::path boxes(const std::string& file, const std::vector<std::pair<std::string, Box>>& parts) const
    {
        SourceModel model{.materials = {{.name = "Concrete"}}};
        for (const auto& [name, box] : parts) {
            model.objects.push_back(
                {.name = name, .mesh = model.meshes.size(), .materials = {0}, .pose = {box.centre()}});
            model.meshes.push_back(std::make_shared<const Mesh>(boxMesh(box.size())));
        }
        writeModel3ds(folder / file, model);
        return folder / file;
    }

    void pick(const QString& field, const QString& text)
    {
        auto& box = shown<QComboBox>(field);
        const int row = box.findText(text, Qt::MatchStartsWith);
        ASSERT_GE(row, 0) << text.toStdString();
        box.setCurrentIndex(row);
        emit box.activated(row);
        finishJobs();
    }

    void press(const QString& name)
    {
        auto& button = shown<QAbstractButton>(name);
        ASSERT_TRUE(button.isEnabled()) << name.toStdString() << ": " << messages();
        button.click();
        finishJobs();
    }

    void importNow()
    {
        press("import-next");
        press("review-import");
    }

    std::string messages()
    {
        QStringList lines;
        for (const QLabel* label : shown<QScrollArea>("import-messages").widget()->findChildren<QLabel*>()) {
            lines << label->text();
        }
        return lines.join('\n').toStdString();
    }

    /// A new project with a slab, a wall and a shed.
    void start()
    {
        drop({boxes("site.3ds", {{"Slab", slab}, {"Wall", wall}, {"Shed", shed}})});
        press("import-next");
    }
};

TEST_F(Importing, DroppedFilesMakeAProjectEachWithItsOwnOptions)
{
    drop({boxes("slab.3ds", {{"Slab", {{0, 0, 0}, {2000, 2000, 100}}}}),
          folder.write("plan.csv", "id,name,start,finish,objects\nA1,Pour,01/03/2027,05/03/2027,Slab*\n")});
    EXPECT_THAT(messages(), HasSubstr("01/03/2027"));
    EXPECT_FALSE(shown<QPushButton>("import-next").isEnabled());
    pick("date-order", "Day first");
    shown<QListWidget>("import-files").setCurrentRow(0);
    pick("unit", "Millimetres");
    type("x", "100\t");
    finishJobs();
    EXPECT_THAT(shown<QLabel>("size").text().toStdString(), HasSubstr("2"));
    press("import-next");

    EXPECT_TRUE(std::filesystem::exists(folder / "slab.gantry"));
    EXPECT_NEAR(workspace.scene().bounds().max.x, 102, 1e-6);
    EXPECT_EQ(workspace.period()->start, day(1));
    EXPECT_EQ(stateOf("Slab", day(2)), ObjectState::Building);
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST_F(Importing, TheViewFitsAModelInEitherUnitAndUndoEmptiesTheProject)
{
    run("new");
    chooseFile(folder / "fresh");
    run("import");
    chooseFile(boxes("slab.3ds", {{"Slab", {{0, 0, 0}, {2000, 2000, 1}}}}));
    importNow();
    EXPECT_TRUE(rowNamed(shown<QTreeView>("objects"), "Slab").isValid());
    EXPECT_TRUE(viewport().rect().contains(pixelAt({2000, 0, 0})));

    drop({folder / "slab.3ds"});
    pick("unit", "Millimetres");
    importNow();
    EXPECT_GT((pixelAt({2, 0, 0}) - pixelAt({0, 0, 0})).manhattanLength(), 100);

    run("undo");
    run("undo");
    EXPECT_TRUE(workspace.project().objects().empty());
}

TEST_F(Importing, ABadFileIsExplainedInPlaceAndCanBeReadAgainOrRemoved)
{
    open();
    const Project before = workspace.project();
    const std::string whole = contentsOf(boxes("whole.3ds", {{"Slab", slab}}));
    for (const auto& file : {folder.write("cut.3ds", whole.substr(0, whole.size() - 20)), folder.write("empty.csv", ""),
                             folder.write("<b>notes.docx", "PK")}) {
        drop({file});
        EXPECT_THAT(messages(), HasSubstr(pathText(file.filename())));
        EXPECT_FALSE(shown<QPushButton>("import-next").isEnabled());
        shown<QDialog>("import").reject();
        EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    }
    drop({folder.write("text.gantry", "not a project")});
    EXPECT_THAT(readMessage("failure").toStdString(), HasSubstr("text.gantry"));
    EXPECT_TRUE(workspace.project() == before);

    drop({folder / "cut.3ds", folder / "empty.csv"});
    folder.write("cut.3ds", whole);
    shown<QListWidget>("import-files").setCurrentRow(1);
    press("remove-file");
    press("mend");
    importNow();
    EXPECT_EQ(workspace.project().models().size(), 2U);
}

TEST_F(Importing, NextWeeksFileIsOfferedAsARefreshWhoseDifferencesAreShownBeforeAnythingIsSaved)
{
    start();
    const Project before = workspace.project();
    const ObjectId gone = objectNamed("Shed").id;
    const std::filesystem::path next =
        boxes("week 2.3ds", {{"Raft", slab}, {"Wall", {{12, 0, 0}, {13, 10, 3}}}, {"Tank", {{0, 0, 0}, {1, 1, 9}}}});
    drop({next});
    std::filesystem::remove(next); // It has been read, and is not read again.
    EXPECT_THAT(messages(), AllOf(HasSubstr("seems to be the model 'site'"), Not(HasSubstr("--"))));
    press("mend");
    press("import-next");

    using enum DifferenceGroup;
    EXPECT_EQ(workspace.highlight(), (std::map<ObjectId, Colour>{{objectNamed("Raft").id, colourOf(Guessed)},
                                                                 {objectNamed("Wall").id, colourOf(Changed)},
                                                                 {gone, colourOf(Removed)},
                                                                 {objectNamed("Tank").id, colourOf(Added)}}));
    shown<QTableView>("differences").selectRow(1);
    EXPECT_THAT(selectedNames(), ElementsAre("Shed"));
    window->activateWindow();
    QTest::keyClick(&viewport(), Qt::Key_Delete);
    finishJobs();
    EXPECT_FALSE(window->menuBar()->isEnabled());
    EXPECT_TRUE(workspace.stored() == before) << "nothing can be edited during a review";

    press("review-back");
    EXPECT_TRUE(workspace.project() == before);
    importNow();
    EXPECT_EQ(workspace.project().find(gone), nullptr);
    EXPECT_EQ(workspace.project().models().begin()->sourceFile, "week 2.3ds");
    EXPECT_TRUE(workspace.highlight().empty());
    EXPECT_TRUE(window->menuBar()->isEnabled());
    EXPECT_TRUE(window->findChild<QDockWidget*>("tree-dock")->isVisible());
}

TEST_F(Importing, AReviewFollowsAColleaguesEditAndCancellingLeavesNoTrace)
{
    start();
    drop({boxes("site.3ds", {{"Slab", slab}, {"Wall", wall}})});
    press("import-next");
    EXPECT_EQ(shown<QLabel>("review-heading").text().toStdString(), "0 added, 0 changed, 1 removed");

    const std::array gone{objectNamed("Shed").id};
    Document::open(pathText(folder / "site.gantry"))->commit([&](const Project& project) {
        return deleteObjectsChange(project, gone);
    });
    run("refresh");
    finishJobs();
    EXPECT_THAT(shown<QLabel>("review-heading").text().toStdString(), HasSubstr("No object or task"));

    press("review-cancel");
    EXPECT_FALSE(workspace.showsPreview());
    EXPECT_EQ(workspace.document()->revision(), 2);
}

TEST_F(Importing, ColumnsAreMappedOverTheTableAndAnotherPlanCanBeKeptBesideTheMaster)
{
    open();
    drop({folder.write("cranes.csv", "id,name,Anfang geplant,finish\nC1,Erect,2027-04-01,2027-04-02\n")});
    EXPECT_FALSE(shown<QPushButton>("import-next").isEnabled());
    pick("column-3", "Start");
    EXPECT_THAT(messages(), HasSubstr("replaces the master schedule"));
    press("mend");
    importNow();
    EXPECT_EQ(workspace.project().tasks().size(), smallSite().tasks().size() + 1);
    EXPECT_THAT(workspace.project().table<Schedule>().begin()->columns, ElementsAre("Anfang geplant=start"));

    drop({folder.write("first plan.csv", "id,name,start,finish\nT1,Wall,2027-03-01,2027-03-05\n")});
    pick("dates", "The baseline");
    importNow();
    EXPECT_EQ(workspace.project().tasks().begin()->baselineStart, day(1));
    EXPECT_EQ(workspace.project().tasks().begin()->start, day(10));
}

TEST_F(Importing, AFileWithSeveralProjectsAsksWhich)
{
    SKIP_WITHOUT_SHARED_DATA();
    open();
    drop({sharedData("schedules/p6-multi-project.xml")});
    EXPECT_THAT(messages(), HasSubstr("several projects"));
    pick("source-project", shown<QComboBox>("source-project").itemText(1));
    EXPECT_TRUE(shown<QPushButton>("import-next").isEnabled()) << messages();
}

TEST_F(Importing, AFullDiskGetsOneMessageAndChangesNothing)
{
    open();
    const Project before = workspace.project();
    drop({boxes("slab.3ds", {{"Slab", slab}})});
    press("import-next");

    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit noRoom{0, usual.rlim_max};
    surviveFileSizeLimit();
    setrlimit(RLIMIT_FSIZE, &noRoom);
    press("review-import");
    const QString message = readMessage("failure");
    setrlimit(RLIMIT_FSIZE, &usual);

    EXPECT_THAT(message.toStdString(), HasSubstr("full"));
    EXPECT_TRUE(workspace.stored() == before);
    EXPECT_TRUE(Document::open(projectFile())->snapshot() == before);
    press("review-import");
    EXPECT_EQ(workspace.stored().models().size(), 2U) << "it can be tried again once there is room";
}

TEST_F(Importing, AModelIsPlacedRenamedAndRemovedFromTheListOfModels)
{
    start();
    run("model-list");
    press("place-model");
    type("z", "5\t");
    submitForm();
    EXPECT_EQ(workspace.scene().bounds().min.z, 4);

    press("rename-model");
    type("model-name", "civil");
    submitForm();
    EXPECT_EQ(shown<QTreeWidget>("model-rows").topLevelItem(0)->text(0).toStdString(), "civil");

    press("remove-model");
    submitForm();
    EXPECT_TRUE(workspace.project().objects().empty());
}

TEST_F(Importing, RenamingAModelFirstWarnsOfASetThatNamesIt)
{
    start();
    const std::string name = workspace.stored().models().begin()->name;
    window->shell().commit([name](const Project& project) {
        Project draft = project;
        draft.put(ObjectSet{.name = "Civil works", .filter = "model=" + name});
        return Change("Add a set", project, draft);
    });
    finishJobs();

    run("model-list");
    press("rename-model");
    type("model-name", "civil");
    submitForm();
    EXPECT_THAT(shown<QLabel>("refusal").text().toStdString(), HasSubstr("the set 'Civil works'"));
    EXPECT_EQ(workspace.stored().models().begin()->name, name);

    submitForm();
    EXPECT_EQ(workspace.stored().models().begin()->name, "civil");
}

} // namespace
} // namespace gantry
