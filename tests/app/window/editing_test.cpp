#include "tests/app/window/window_fixture.h"

#include "app/actions/edits.h"
#include "app/window/editing/gizmo_overlay.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/form_dialog.h"
#include "core/base/path_text.h"
#include "core/project/filter.h"
#include "core/project/installed_bounds.h"

#include <QAction>
#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QTest>
#include <QTreeWidget>

namespace gantry {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using Handle = Gizmo::Handle;

class Editing : public Window {
protected:
    /// A slab with its top at 0, a crate of 2 by 1 by 1 at the origin, and a plinth whose top is at 2.
    void openYard()
    {
        SiteBuilder site;
        site.addBox("Slab", {{-15, -15, -1}, {15, 15, 0}});
        site.addBox("Crate", {{-1, -0.5, 0}, {1, 0.5, 1}}).with("area", "North").with("trade", "Civil");
        site.addBox("Plinth", {{4, 2, 0}, {7, 5, 2}}).with("area", "North").with("trade", "Piping").with("mark", "P1");
        site.addTask("A1", "Paint", day(1), day(5));
        site.addTask("A2", "Clad", day(10), day(20));
        open(site.project());
        viewport().setCamera(lookingAt({12, -20, 14}, {1, 0, 0}));
        select("name=Crate");
    }

    void select(const std::string& filter) { workspace.select(selectObjects(workspace.project(), filter)); }

    std::string boundsIn(const Project& project, const std::string& filter) const
    {
        const Box bounds = installedBounds(project, selectObjects(project, filter));
        return (Wording::point(bounds.min) + " to " + Wording::point(bounds.max)).toStdString();
    }

    std::string stored(const std::string& filter) const { return boundsIn(workspace.stored(), filter); }
    Vec3 shownAt(const std::string& name) const
    {
        return workspace.scene().items()[*workspace.scene().itemOf(objectNamed(name).id)].pose.position;
    }

    void hover(const QPointF& point, Qt::MouseButtons buttons = {})
    {
        sendMouseMove(viewport(), point, buttons);
        finishJobs();
    }

    void clickAt(const Vec3& point)
    {
        hover(pixelAt(point));
        QTest::mouseClick(&viewport(), Qt::LeftButton, {}, pixelAt(point));
        finishJobs();
    }

    Gizmo gizmo() { return shown<GizmoOverlay>().gizmo().value(); }

    void drag(const QPoint& from, const QPoint& to)
    {
        QTest::mousePress(&viewport(), Qt::LeftButton, {}, from);
        hover((from + to) / 2, Qt::LeftButton);
        hover(to, Qt::LeftButton);
    }

    void letGo()
    {
        QTest::mouseRelease(&viewport(), Qt::LeftButton);
        finishJobs();
    }

    void typeInRow(const QString& name, const QString& text)
    {
        auto& panel = shown<QTreeWidget>("properties");
        panel.setCurrentItem(panel.findItems(name, Qt::MatchExactly).at(0), 1);
        QTest::keyClick(&panel, Qt::Key_F2);
        type("property-editor", text);
    }

    void editRow(const QString& name, const QString& text)
    {
        typeInRow(name, text);
        QTest::keyClick(&shown<QLineEdit>("property-editor"), Qt::Key_Return);
        QCoreApplication::processEvents();
        finishJobs();
    }
};

TEST_F(Editing, ADragShowsAtOnceSnapsAndIsOneStepToUndo)
{
    openYard();
    const Project before = workspace.stored();
    run("edit-move");
    type("grid-step", "0.5");
    drag(pixelAt({1.5, 0, 0.5}), pixelAt({4.4, 0, 0.5}));
    EXPECT_EQ(shownAt("Crate"), Vec3(3, 0, 0.5));
    EXPECT_TRUE(workspace.stored() == before);
    letGo();
    EXPECT_EQ(stored("name=Crate"), "2, -0.5, 0 m to 4, 0.5, 1 m");
    EXPECT_EQ(shownAt("Crate"), Vec3(3, 0, 0.5));

    const QPoint tip = gizmo().outlineOf(Handle::MoveZ).last().toPoint();
    drag(tip, tip - QPoint(0, 60));
    EXPECT_GT(shownAt("Crate").z, 1);
    QTest::keyClick(&viewport(), Qt::Key_Escape);
    letGo();
    EXPECT_EQ(shownAt("Crate"), Vec3(3, 0, 0.5));

    run("undo");
    EXPECT_TRUE(workspace.stored() == before);
}

TEST_F(Editing, RingsTurnAndKnobsScaleInAnOrthographicViewToo)
{
    openYard();
    Camera camera = viewport().camera();
    camera.orthographic = true;
    viewport().setCamera(camera);
    run("edit-rotate");
    const QPolygonF ring = gizmo().outlineOf(Handle::TurnZ);
    int corner = 0;
    while (gizmo().handleAt(ring.at(corner).toPoint()) != Handle::TurnZ) {
        ++corner;
    }
    drag(ring.at(corner).toPoint(), ring.at(corner + 12).toPoint());
    letGo();
    EXPECT_EQ(stored("name=Crate"), "-0.5, -1, 0 m to 0.5, 1, 1 m");

    run("edit-scale");
    const QPoint knob = gizmo().outlineOf(Handle::ScaleZ).last().toPoint();
    drag(knob, knob + (knob - pixelAt({0, 0, 0})));
    EXPECT_EQ(boundsIn(workspace.project(), "name=Crate"), "-0.5, -1, 0 m to 0.5, 1, 2 m");
    EXPECT_TRUE(workspace.showsPreview());
    letGo();
    EXPECT_EQ(stored("name=Crate"), "-0.5, -1, 0 m to 0.5, 1, 2 m");
    EXPECT_FALSE(workspace.showsPreview());
}

TEST_F(Editing, ACornerSnapsToACornerAndTheObjectDrops)
{
    openYard();
    run("edit-snap");
    clickAt({0.97, -0.5, 0.03});
    clickAt({4.03, 2.03, 2});
    EXPECT_EQ(stored("name=Crate"), "2, 2, 2 m to 4, 3, 3 m");
    run("edit-drop");
    EXPECT_EQ(stored("name=Crate"), "2, 2, 0 m to 4, 3, 1 m");
}

TEST_F(Editing, AFormPreviewsAndLeavesNoTraceIfCancelled)
{
    openYard();
    run("move");
    type("scale-x", "3");
    finishJobs();
    EXPECT_EQ(boundsIn(workspace.project(), "name=Crate"), "-3, -1.5, 0 m to 3, 1.5, 3 m");
    shown<FormDialog>().reject();
    EXPECT_TRUE(workspace.project() == workspace.stored());

    run("edit-model");
    run("move");
    choose("way", 1);
    type("x", "100");
    submitForm();
    EXPECT_EQ(workspace.stored().models().begin()->placement.position, Vec3(100, 0, 0));
    EXPECT_EQ(shownAt("Crate"), Vec3(100, 0, 0.5));
}

TEST_F(Editing, CopiesAreSelectedToBeNamedGroupedAndColoured)
{
    openYard();
    run("edit-array");
    type("count", "3");
    type("step-x", "-3");
    finishJobs();
    EXPECT_EQ(workspace.project().objects().size(), 5);
    submitForm();
    EXPECT_THAT(selectedNames(), ElementsAre("Crate (2)", "Crate (3)"));

    run("edit-rename");
    type("pattern", "Spare {##}");
    choose("order", 1);
    EXPECT_EQ(shown<QLabel>("sample").text(), "Spare 02\nSpare 01");
    submitForm();
    run("edit-group");
    type("name", "Spares");
    submitForm();
    run("edit-duplicate");
    EXPECT_EQ(workspace.selection(), selectObjects(workspace.stored(), "group=\"Spares (2)\""));

    run("edit-colour");
    type("colour", "#102030");
    type("opacity", "40");
    submitForm();
    EXPECT_EQ(objectNamed("Spare 01 (2)").colour, (Colour{0x10, 0x20, 0x30, 102}));
    EXPECT_EQ(objectNamed("Spare 01").colour, std::nullopt);
}

TEST_F(Editing, EquipmentFollowsThePointerIsPlacedByAClickAndResizedLater)
{
    openYard();
    run("add-cabin");
    type("length", "8");
    shown<QCheckBox>("temporary").click();
    type("task", "Paint");
    hover(pixelAt({-5, -6, 0}));
    EXPECT_LT(glm::distance(shownAt("Cabin 1"), Vec3(-5, -6, 1.4)), 0.15);
    EXPECT_EQ(workspace.stored().objects().size(), 3);
    clickAt({-4, -6, 0});
    EXPECT_THAT(selectedNames(), ElementsAre("Cabin 1"));
    EXPECT_LT(glm::distance(shownAt("Cabin 1"), Vec3(-4, -6, 1.4)), 0.15);
    EXPECT_THAT(propertiesText(), AllOf(HasSubstr("State: Temporary"), HasSubstr("Size: 8 × 2.5 × 2.8 m")));

    run("edit-equipment");
    type("width", "3");
    submitForm();
    editRow("height", "3.5");
    EXPECT_THAT(propertiesText(), HasSubstr("Size: 8 × 3 × 3.5 m"));

    run("add-fence");
    clickAt({4, 2, 0});
    clickAt({7, 2, 0});
    EXPECT_EQ(stored("name=Fence*"), "4, 1.95, 0 m to 7, 2.05, 2.2 m");

    run("add-truck");
    QTest::keyClick(&shown<FormDialog>(), Qt::Key_Escape);
    EXPECT_TRUE(workspace.project() == workspace.stored());
    EXPECT_TRUE(viewport().toolName().isEmpty());
}

TEST_F(Editing, AModelIsReadInItsUnitAndStoodOnAPoint)
{
    openYard();
    run("add-model");
    chooseFile(folder.write("sign.obj", "v 1000 0 0\nv 3000 0 0\nv 1000 1000 -500\nf 1 2 3\n"));
    choose("unit", 3);
    finishJobs();
    clickAt({7, 2, 2});
    EXPECT_EQ(stored("model=sign"), "6, 1.75, 2 m to 8, 2.25, 3 m");
}

TEST_F(Editing, PropertiesOfSeveralObjectsAreEditedInPlace)
{
    openYard();
    select("area=North");
    EXPECT_THAT(propertiesText(),
                AllOf(HasSubstr("area: North\n"), HasSubstr("trade: Various\n"), HasSubstr("mark: P1 (in 1 of 2)")));
    editRow("trade", "Steel");
    EXPECT_EQ(selectObjects(workspace.stored(), "trade=Steel").size(), 2);

    QTest::keyClick(&shown<QTreeWidget>("properties"), Qt::Key_Delete);
    finishJobs();
    EXPECT_THAT(propertiesText(), Not(HasSubstr("trade")));
    EXPECT_THAT(selectedNames(), ElementsAre("Crate", "Plinth"));
}

TEST_F(Editing, AFormGoesWithItsProject)
{
    openYard();
    run("edit-project");
    const QPointer form(&shown<FormDialog>());
    workspace.close();
    EXPECT_TRUE(form.isNull() || !form->isVisible());
}

TEST_F(Editing, AChangeFromElsewhereLeavesAValueThatIsBeingTyped)
{
    openYard();
    typeInRow("trade", "Ste");
    window->shell().commit([crate = workspace.selection()](const Project& project) {
        return editObjectsChange(project, crate, {.properties = {{"area", "South"}}});
    });
    finishJobs();
    EXPECT_THAT(selectObjects(workspace.stored(), "trade=Ste"), IsEmpty());
    EXPECT_EQ(shown<QLineEdit>("property-editor").text(), "Ste");

    QTest::keyClick(&shown<QLineEdit>("property-editor"), Qt::Key_Escape);
    waitUntil([this] { return propertiesText().find("area: South") != std::string::npos; });
    EXPECT_THAT(propertiesText(), HasSubstr("trade: Civil"));
}

TEST_F(Editing, AValueThatIsBeingTypedGoesWithItsProject)
{
    openYard();
    typeInRow("trade", "Ste");
    workspace.open(OpenedProject(workspace.document()));
    finishJobs();
    EXPECT_THAT(selectObjects(workspace.stored(), "trade=Ste"), IsEmpty());

    select("name=Crate");
    typeInRow("trade", "Ste");
    run("close");
    EXPECT_EQ(window->findChild<QTreeWidget*>("properties")->topLevelItemCount(), 0);
}

TEST_F(Editing, AProjectClosesWithObjectsSelectedHiddenAndHighlighted)
{
    openYard();
    run("show-hide");
    workspace.setHighlight({{objectNamed("Plinth").id, Colour{255, 0, 0}}});
    EXPECT_NO_THROW(workspace.close());
    EXPECT_THAT(workspace.selection(), IsEmpty());
    EXPECT_THAT(workspace.highlight(), IsEmpty());
}

TEST_F(Editing, NoFormOpensForAProjectThatWasClosedMeanwhile)
{
    openYard();
    workspace.selectTask(workspace.stored().tasks().begin()->id);
    window->shell().commands["task-remove"].trigger();
    workspace.close();
    finishJobs();
    EXPECT_EQ(window->findChild<FormDialog*>(), nullptr);

    window->open(toQt(projectFile()));
    finishJobs();
    run("add-model");
    shown<QLineEdit>("fileNameEdit")
        .setText(toQt(pathText(folder.write("sign.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"))));
    shown<QDialog>("QFileDialog").accept();
    ASSERT_TRUE(window->shell().jobs.busy());
    workspace.close();
    finishJobs();
    EXPECT_EQ(window->findChild<FormDialog*>(), nullptr);
}

TEST_F(Editing, TheStatusBarCountsNothingOfAPreview)
{
    openYard();
    workspace.select({});
    workspace.setPreview(smallSite());
    EXPECT_EQ(shown<QLabel>("project-counts").text(), "3 objects  ·  2 tasks");
}

TEST_F(Editing, ALargeSelectionIsAddedUpInTheBackground)
{
    SiteBuilder site;
    const ObjectId group = site.addGroup("Bolts").id();
    for (int index = 0; index < 2500; ++index) {
        site.addMesh("Bolt", boxMesh(Vec3(0.1)), {{index % 50, index / 50, 0}}).with("grade", "8.8").under(group);
    }
    open(site.project());
    finishJobs();
    select("");
    EXPECT_THAT(propertiesText(), AllOf(HasSubstr("2,500 objects"), HasSubstr("Adding up")));
    finishJobs();
    EXPECT_THAT(propertiesText(), AllOf(HasSubstr("grade: 8.8"), HasSubstr("State: Standing")));
}

TEST_F(Editing, TheProjectsInformationAndLogoAreSaved)
{
    openYard();
    QImage logo(40, 20, QImage::Format_RGB32);
    logo.fill(Qt::red);
    logo.save(toQt(pathText(folder / "logo.png")));
    run("edit-project");
    type("name", "Unit 3");
    shown<QPushButton>("choose-logo").click();
    chooseFile(folder / "logo.png");
    submitForm();
    EXPECT_EQ(*workspace.stored().info().logo.bytes, contentsOf(folder / "logo.png"));
    workspace.select({});
    EXPECT_THAT(propertiesText(), HasSubstr("Unit 3"));
}

} // namespace
} // namespace gantry
