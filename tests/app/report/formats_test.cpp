#include "app/exchange/schedules/zip_file.h"
#include "app/report/report_pictures.h"
#include "core/analysis/finding_edits.h"
#include "tests/app/report/report_fixture.h"

#include <fmt/format.h>

namespace gantry {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

TEST_F(Reporting, AReportHasACoverAnOverviewAndAPageForEachPhase)
{
    m_site.project().put(ProjectInfo{.name = "North Point", .site = "Headland", .client = "Power company"});
    m_site.addBox("Slab", unitCube).builtDuring(day(1), day(5)).demolishedDuring(day(8), day(12));

    EXPECT_THAT(pages({.origin = {.revision = 7}}),
                testing::ElementsAre(AllOf(HasSubstr("North Point"), HasSubstr("Headland"), HasSubstr("Power company"),
                                           HasSubstr("Revision 7"), HasSubstr("1 Mar 2027 to 12 Mar 2027"),
                                           HasSubstr("Contents Phases 2")),
                                     AllOf(HasSubstr("Overview"), HasSubstr("Page 2 of 4")),
                                     AllOf(HasSubstr("Phase 1 of 2"), HasSubstr("3 March 2027"),
                                           HasSubstr("Work in progress"), HasSubstr("2027-03-01 2027-03-05 1")),
                                     AllOf(HasSubstr("Phase 2 of 2"), HasSubstr("Page 4 of 4"))));
}

TEST_F(Reporting, ALongTableRunsOnWithItsHeaderAndLosesNoRow)
{
    for (int i = 0; i < 150; ++i) {
        m_site.addTask(fmt::format("A{:03}", i), "Weld", day(1), day(1) + std::chrono::hours(1));
    }
    const std::vector<std::string> texts = pages();

    ASSERT_GE(texts.size(), 5U);
    std::string all;
    for (std::size_t page = 2; page < texts.size(); ++page) {
        EXPECT_THAT(texts[page], HasSubstr("Id Task Start Finish Objects"));
        all += texts[page];
    }
    for (int i = 0; i < 150; ++i) {
        EXPECT_THAT(all, HasSubstr(fmt::format("A{:03} Weld", i)));
    }
}

TEST_F(Reporting, NamesInAReportAreSearchableAndNeverMarkup)
{
    const std::vector<std::string> names{"浇筑一层底板", "Плита реактора", "<b>R&D</b> {} %1 (a\\",
                                         "first floor office"};
    for (const std::string& name : names) {
        m_site.addTask(name.substr(0, 6), name, day(1), day(2));
    }
    m_site.addTask("Long", std::string(100'000, 'W'), day(1), day(2));
    const std::vector<std::string> texts = pages();

    ASSERT_EQ(texts.size(), 7U);
    for (std::size_t i = 0; i < names.size(); ++i) {
        EXPECT_THAT(texts[2 + i], HasSubstr(fmt::format("of 5 {} 1 Mar", names[i]))) << "in the bold title";
        EXPECT_THAT(texts[2 + i], HasSubstr(names[i] + " 2027-03-01")) << "in the table";
    }
    EXPECT_THAT(texts.back(), HasSubstr("W…"));
}

TEST_F(Reporting, AReportSaysWhatTheProjectLacks)
{
    EXPECT_THAT(errorFrom([&] { pages(); }), HasSubstr("nothing to report"));
    m_site.addBox("Wall", unitCube);
    EXPECT_THAT(pages({.origin = {.untitledName = "yard"}}),
                testing::ElementsAre(AllOf(HasSubstr("yard"), HasSubstr("no sequence"))));

    m_site = SiteBuilder();
    m_site.addTask("A", "Dig", day(1), day(2));
    EXPECT_THAT(pages(),
                testing::ElementsAre(HasSubstr("no pictures"), HasSubstr("Dig"), Not(HasSubstr("Work in progress"))));
}

TEST_F(Reporting, ARefusedOrCancelledReportLeavesTheOldFile)
{
    m_site.addBox("Wall", unitCube).builtDuring(day(1), day(5));
    m_site.addBox("Pipe", {{0.5, 0.5, 0.5}, {2, 0.7, 0.7}});
    EXPECT_THAT(errorFrom([&] { written("a.doc"); }), HasSubstr("a.doc: a report's name must end in .pdf, .html"));
    EXPECT_THAT(errorFrom([&] { written("absent/a.pdf"); }), HasSubstr("no such folder"));
    EXPECT_THAT(errorFrom([&] { written("a.bcf"); }), HasSubstr("a BCF file holds clashes"));

    for (const std::string_view extension : wordsFor(ReportFormat{})) {
        const auto file = m_folder.write(fmt::format("old.{}", extension), "old");
        const std::stop_source stop;
        const Progress stoppingAtTheEnd(
            [&](std::string_view, double fraction) { fraction > 0.95 && stop.request_stop(); }, stop.get_token());
        EXPECT_THROW(
            exportReport(m_site.project(), file, {.kind = ReportKind::Clashes, .mostPictures = 0}, stoppingAtTheEnd),
            Cancelled);
        EXPECT_EQ(contentsOf(file), "old");
    }
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(m_folder.path()), {}), 5);
}

TEST_F(Reporting, UsersTextStaysTextInEveryKindAndFormat)
{
    const std::string script = "<script>alert(\"1\")</script>\x01";
    Project& project = m_site.project();
    project.put(ProjectInfo{.name = script, .site = "=1+41", .notes = "<r><t>broken</r>"});
    m_site.addBox("=1+41", unitCube).builtDuring(day(1), day(5));
    m_site.addBox(script, {{0.5, 0.5, 2}, {2, 0.7, 2.2}}).builtDuring(day(1), day(5));
    m_site.addBox("@SUM(A1)", {{0.5, 0.5, 0.5}, {2, 0.7, 0.7}});
    alter(TaskId{1}, [](Task& task) {
        task.name = "=1+41";
        task.properties = task.properties.with({"a/b", "-2+3"});
    });
    alter(TaskId{2}, [&](Task& task) { task.name = script; });

    for (const std::string_view word : wordsFor(ReportKind{})) {
        SCOPED_TRACE(word);
        const ReportKind kind = *fromWord<ReportKind>(word);
        const ReportOptions options{.kind = kind, .groupBy = isOfFindings(kind) ? "object" : "a/b", .mostPictures = 0};
        EXPECT_THAT(written("r.html", options),
                    AllOf(Not(HasSubstr("<script")), HasSubstr("&lt;script&gt;"), Not(HasSubstr("\x01"))));
        EXPECT_THAT(written("r.csv", options), Not(testing::ContainsRegex("[,\n]\"?(=1|@SUM|-2\\+3)")));
        EXPECT_THAT(pages(options).front(), HasSubstr("=1+41"));

        ZipFile workbook(written("r.xlsx", options), 10);
        for (const std::string& name : workbook.names()) {
            EXPECT_THAT(*workbook.read(name), Not(HasSubstr("<f>"))) << name;
        }
        EXPECT_THAT(*workbook.read("xl/sharedStrings.xml"), AllOf(HasSubstr("<t>=1+41</t>"), HasSubstr("&lt;r&gt;")));
    }
}

TEST_F(Reporting, AWorkbookHasRealDatesAndNumbersAFilterAndAFrozenHeader)
{
    m_site.addBox("Wall", unitCube).builtDuring(siteTime(2027, 3, 1, noon), day(5));
    m_site.addBox("Pipe", {{0.75, 0.2, 0.2}, {2, 0.8, 0.8}});
    ZipFile workbook(written("r.xlsx", {.kind = ReportKind::Clashes}), 10);

    // 1 January 2027 is day 46,388 to Excel.
    EXPECT_THAT(*workbook.read("xl/worksheets/sheet1.xml"),
                AllOf(HasSubstr("<v>46447.5</v>"), HasSubstr("<v>0.25</v>"), HasSubstr("<autoFilter ref=\"A1:"),
                      HasSubstr("ySplit=\"1\""), HasSubstr("state=\"frozen\"")));
    EXPECT_THAT(*workbook.read("xl/styles.xml"), HasSubstr("yyyy-mm-dd hh:mm"));
    EXPECT_TRUE(workbook.read("xl/media/image1.jpeg"));
}

TEST_F(Reporting, AWorkbookKeepsANameThatLooksLikeACharactersCode)
{
    m_site.addTask("A", "Duct_600_x1200_east", day(1), day(5));
    ZipFile workbook(written("r.xlsx"), 10);

    EXPECT_THAT(*workbook.read("xl/sharedStrings.xml"), HasSubstr("Duct_600_x005F_x1200_east"));
}

TEST_F(Reporting, AWebPageHoldsItsPicturesAndTheLogo)
{
    QImage logo(40, 20, QImage::Format_RGB32);
    logo.fill(Qt::red);
    m_site.project().put(
        ProjectInfo{.logo = {std::make_shared<const std::string>(encodedPicture(logo, "png").toStdString())}});
    m_site.addBox("Wall", unitCube);
    m_site.addBox("Pipe", {{0.75, 0.2, 0.2}, {2, 0.8, 0.8}});
    const QString html = QString::fromStdString(written("r.html", {.kind = ReportKind::Clashes}));

    EXPECT_EQ(html.count("src=\"data:image/jpeg;base64,/9j/"), 2) << "the cover and the clash";
    EXPECT_EQ(html.count("src=\"data:image/png"), 1);
    EXPECT_EQ(html.count("src="), 3);
    EXPECT_EQ(html.count("href="), html.count("href=\"#"));
}

TEST_F(Reporting, AClashReportGivesTheTolerancePlaceDatesStatusAndEveryLineOfAComment)
{
    m_site.addBox("Wall", {{0, 0, 0}, {2, 0.2, 3}});
    m_site.addBox("脚手架", {{1.95, 0, 0}, {3.95, 0.2, 3}}).presentDuring(day(3), day(9));
    Project& project = m_site.project();
    const Scene scene(project);
    recordClashRun(project, runClashTest(scene, Solids(scene), {.name = "Walls", .toleranceMetres = 0.005}), {});
    std::string comment;
    for (int line = 0; line < 120; ++line) {
        comment += fmt::format("line {}.\n", line);
    }
    reviewFindings(project, std::array{FindingId{1}}, {FindingStatus::Reviewed, "Civil", comment}, {"planner", day(2)});

    const std::vector<std::string> texts = pages({.kind = ReportKind::Clashes, .test = "walls"});
    EXPECT_THAT(texts.at(0), AllOf(HasSubstr("Clash report"), HasSubstr("Walls"), HasSubstr("5 mm")));
    EXPECT_THAT(texts.at(1), AllOf(HasSubstr("Wall and 脚手架"), HasSubstr("50 mm deep"),
                                   testing::ContainsRegex("Place X (1.9[5-9].|2.000), Y 0"),
                                   HasSubstr("3 Mar 2027 to 9 Mar 2027"), HasSubstr("Reviewed"),
                                   HasSubstr("Assigned to Civil"), HasSubstr("planner, 2 Mar 2027 08:00 line 0.")));
    EXPECT_THAT(texts.back(), HasSubstr("line 118. line 119."));
}

} // namespace
} // namespace gantry
