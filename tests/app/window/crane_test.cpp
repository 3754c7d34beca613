#include "tests/app/window/window_fixture.h"

#include "app/window/cranes/crane_form.h"
#include "core/scene/cranes/crane_edits.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace gantry {
namespace {

using testing::HasSubstr;

class CraneWindow : public Window {
protected:
    void set(const QString& field, double value) { shown<QDoubleSpinBox>(field).setValue(value); }
    std::string verdict() { return shown<QLabel>("verdict").text().toStdString(); }

    static Project siteWithCrane()
    {
        Project project = smallSite();
        Crane crane = typicalCrane(CraneKind::Crawler);
        crane.name = "CC1";
        crane.base = {-20.00049, 0, 0};
        crane.chart = {{10, 100}, {40, 20}};
        putCrane(project, crane);
        return project;
    }
};

TEST_F(CraneWindow, TheViewShowsACraneAsItIsDescribedAndCancellingLeavesNothing)
{
    open();
    const Project before = workspace.stored();
    run("crane-add");
    set("x", 12);
    set("height", 20);
    waitUntil([&] { return craneNamed(workspace.project(), "Crane 1").heightMetres == 20; });

    EXPECT_EQ(craneNamed(workspace.project(), "Crane 1").base.x, 12);
    EXPECT_TRUE(workspace.stored() == before);

    set("height", 2);
    waitUntil([&] { return verdict().find("must be from 6 to 400 m") != std::string::npos; });
    shown<CraneForm>().reject();
    EXPECT_TRUE(workspace.project() == before);
}

TEST_F(CraneWindow, AddingIsOneUndoStepWithItsChartAndTask)
{
    open();
    run("crane-add");
    choose("kind", 1);
    choose("on-site", 1);
    shown<QPushButton>("chart-file").click();
    chooseFile(folder.write("chart.csv", "radius,capacity\n10,80\n30,25\n"));
    auto& chart = shown<QTableWidget>("chart");
    waitUntil([&] { return chart.rowCount() == 3; });
    chart.setItem(2, 0, new QTableWidgetItem("20"));
    chart.setItem(2, 1, new QTableWidgetItem("40,5"));
    EXPECT_EQ(chart.rowCount(), 4);
    shown<CraneForm>().accept();
    finishJobs();

    const Crane crane = craneNamed(workspace.stored(), "Crane 1");
    EXPECT_EQ(crane.kind, CraneKind::Crawler);
    EXPECT_EQ(crane.chart, (std::vector<Capacity>{{10, 80}, {20, 40.5}, {30, 25}}));
    EXPECT_EQ(stateOf("Crane 1 boom", day(15)), ObjectState::Temporary);
    EXPECT_FALSE(workspace.showsPreview());

    run("undo");
    finishJobs();
    EXPECT_TRUE(workspace.stored().table<Crane>().empty());
}

TEST_F(CraneWindow, ChangingOneFieldKeepsAllElseAndABadRowKeepsTheFormOpen)
{
    open(siteWithCrane());
    Crane expected = craneNamed(workspace.stored(), "CC1");
    run("crane-change");
    set("heading", 45);
    auto& chart = shown<QTableWidget>("chart");
    chart.setItem(2, 0, new QTableWidgetItem("far"));
    shown<CraneForm>().accept();
    EXPECT_THAT(shown<QLabel>("refusal").text().toStdString(), HasSubstr("Row 3 of the load chart"));

    chart.selectRow(2);
    shown<QPushButton>("chart-remove").click();
    shown<CraneForm>().accept();
    finishJobs();
    expected.headingDegrees = 45;
    EXPECT_TRUE(craneNamed(workspace.stored(), "CC1") == expected);

    run("crane-remove");
    submitForm();
    finishJobs();
    EXPECT_EQ(workspace.stored().objects().size(), smallSite().objects().size());
}

TEST_F(CraneWindow, ALiftIsOfferedToTheNearestCrane)
{
    Project project = siteWithCrane();
    Crane tower = typicalCrane(CraneKind::Tower);
    tower.name = "TC1";
    tower.base = {20, 0, 0};
    const CraneId nearest = putCrane(project, tower);
    open(project);
    workspace.select({objectNamed("Wall").id});
    run("route-lift");
    submitForm();

    ASSERT_EQ(workspace.stored().table<Route>().size(), 1U);
    EXPECT_EQ(workspace.stored().table<Route>().begin()->crane, nearest);
}

TEST_F(CraneWindow, ANewCraneStandsBesideASmallSiteAndNotInIt)
{
    open();
    run("crane-add");
    shown<CraneForm>().accept();
    finishJobs();

    EXPECT_EQ(craneNamed(workspace.stored(), "Crane 1").base, Vec3(0, -18, 0));
}

} // namespace
} // namespace gantry
