#include "app/window/reports/page_view.h"
#include "app/window/reports/report_dialog.h"
#include "tests/app/window/window_fixture.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QTest>

namespace gantry {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class ReportWindow : public Window {
protected:
    void openWithAClash()
    {
        SiteBuilder site;
        site.addBox("Wall", {{0, 0, 0}, {4, 0.3, 3}}).builtDuring(day(10), day(20));
        site.addBox("Pipe", {{1, -1, 1}, {1.2, 1, 1.2}});
        open(site.project());
    }

    void saveAs(const std::string& name)
    {
        shown<QPushButton>("report-save").click();
        chooseFile(folder / name);
    }
};

TEST_F(ReportWindow, ThePreviewFollowsTheOptionsAndTheFileIsWhatWasPreviewed)
{
    open();
    run("report");
    auto& pages = shown<PageView>();
    waitUntil([&] { return pages.isComplete(); });

    choose("report-kind", static_cast<int>(ReportKind::Lookahead));
    choose("report-format", static_cast<int>(ReportFormat::Csv));
    auto& rows = shown<QTableWidget>("report-rows");
    waitUntil([&] { return rows.horizontalHeaderItem(0)->text() == "Week"; });
    EXPECT_EQ(rows.item(0, 1)->text(), "2027-03-15");

    const int previewed = rows.rowCount();
    saveAs("ahead.csv");
    readMessage("saved");
    EXPECT_EQ(std::ranges::count(contentsOf(folder / "ahead.csv"), '\n'), previewed + 1);
}

TEST_F(ReportWindow, AnUnknownFormatGetsAMessageAndTheDialogStays)
{
    open();
    run("report");
    choose("report-view", 1);
    saveAs("sequence.xyz");
    EXPECT_THAT(readMessage("failure").toStdString(), HasSubstr("sequence.xyz"));

    saveAs("sequence.pdf");
    readMessage("saved");
    EXPECT_THAT(contentsOf(folder / "sequence.pdf"), StartsWith("%PDF-"));
}

TEST_F(ReportWindow, AReportThatCannotBeMadeSaysWhyInPlaceOfItsPreview)
{
    SiteBuilder site;
    site.addBox("Wall", unitCube);
    open(site.project());
    run("report");
    choose("report-kind", static_cast<int>(ReportKind::Progress));

    waitUntil([&] { return !shown<QPushButton>("report-save").isEnabled(); });
    EXPECT_THAT(shown<QLabel>("report-message").text().toStdString(), HasSubstr("import a schedule first"));
}

TEST_F(ReportWindow, ABaselineThatGoesWhileTheDialogIsOpenIsSaidToBeMissing)
{
    open();
    window->shell().commit([](const Project& project) {
        Project planned = project;
        Task task = *project.tasks().begin();
        task.baselineStart = task.start;
        task.baselineFinish = task.finish;
        planned.put(task);
        return Change("Set a baseline", project, planned);
    });
    finishJobs();
    run("task-baseline-dates");
    run("report");
    run("undo");
    choose("report-kind", static_cast<int>(ReportKind::Lookahead));

    waitUntil([&] { return !shown<QPushButton>("report-save").isEnabled(); });
    EXPECT_THAT(shown<QLabel>("report-message").text().toStdString(), HasSubstr("baseline"));
}

TEST_F(ReportWindow, ACopyOfTheProjectIsOfferedANameThatAnySystemAllows)
{
    open();
    run("copy-to-file");
    EXPECT_THAT(shown<QLineEdit>("fileNameEdit").text().toStdString(), StartsWith("Small & -b-site--b- "));
}

TEST_F(ReportWindow, BcfGoesOutFromTheClashesPanelAndComesBackByADrop)
{
    openWithAClash();
    window->findChild<QAction*>("clash-bcf")->trigger();
    saveAs("clashes.bcf");
    readMessage("saved");

    drop({folder / "clashes.bcf"});
    finishJobs();
    EXPECT_THAT(readMessage("bcf-imported").toStdString(), HasSubstr("Topics read: 1"));
    waitUntil([&] { return workspace.project().table<Finding>().size() == 1; });
}

} // namespace
} // namespace gantry
