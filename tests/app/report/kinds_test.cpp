#include "app/report/compose_report.h"
#include "app/report/finding_picture.h"
#include "app/report/work_done.h"
#include "core/analysis/finding_edits.h"
#include "core/schedule/task_queries.h"
#include "tests/app/report/report_fixture.h"

#include <random>

namespace gantry {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

/// 17:00 on that day of March 2027, whose first is a Monday.
SiteTime evening(int number)
{
    return day(number) + std::chrono::hours(9);
}

class Kinds : public Reporting {
protected:
    Report composed(ReportOptions options)
    {
        options.mostPictures = 0;
        ReportPictures pictures{Scene(m_site.project())};
        return composeReport(pictures, options);
    }

    static std::vector<std::string> figuresOf(const Report& report)
    {
        std::vector<std::string> texts;
        for (const ReportFact& figure : report.figures) {
            texts.push_back(figure.label + " " + figure.value);
        }
        return texts;
    }

    static const ReportTable& sheetOf(const Report& report, std::string_view title)
    {
        return std::ranges::find(report.sheets, title, [](const ReportSheet& one) { return one.table.title; })->table;
    }

    void code(TaskId id, const std::string& key, const std::string& value)
    {
        alter(id, [&](Task& task) { task.properties = task.properties.with({key, value}); });
    }
};

TEST_F(Kinds, ALookaheadSaysWhatStartsGoesOnAndFinishesInEachWeek)
{
    m_site.addTask("A", "Before", day(1), evening(5));
    m_site.addTask("B", "Across", day(3), evening(24));
    m_site.addTask("C", "Within", day(9), evening(10));
    m_site.addTask("D", "To midnight", day(12), siteTime(2027, 3, 15));
    m_site.addTask("E", "After", day(29), evening(30));

    EXPECT_THAT(rows({.kind = ReportKind::Lookahead, .time = day(11), .weeks = 3}),
                ElementsAre(StartsWith("1,2027-03-08,C,Within,Starts and finishes"),
                            StartsWith("1,2027-03-08,D,To midnight,Starts and finishes"),
                            StartsWith("1,2027-03-08,B,Across,Continues"),
                            StartsWith("2,2027-03-15,B,Across,Continues"),
                            StartsWith("3,2027-03-22,B,Across,Finishes")));
    EXPECT_THAT(rows({.kind = ReportKind::Lookahead, .time = day(90)}), IsEmpty());
    EXPECT_THAT(m_result.warnings, ElementsAre(HasSubstr("the schedule runs from 1 Mar 2027 to 30 Mar 2027")));
}

TEST_F(Kinds, ACodeComesFromTheTaskItsSummaryOrItsObjects)
{
    m_site.addBox("Pump", unitCube).with("Contractor", "Crew 10").builtDuring(day(1), day(3));
    code(m_site.addTask("Own", "Own", day(1), day(3)), "contractor", "Crew 9");
    const TaskId summary = m_site.project().put(Task{.code = "S", .summary = true, .start = day(1), .finish = day(3)});
    code(summary, "CONTRACTOR", "Acme");
    alter(m_site.addTask("Below", "Below", day(1), day(3)), [&](Task& task) { task.parent = summary; });
    m_site.addTask("Bare", "Bare", day(1), day(3));
    ReportOptions options{.kind = ReportKind::Lookahead, .weeks = 1, .groupBy = "Contractor"};

    using testing::EndsWith;
    EXPECT_THAT(rows(options),
                ElementsAre(EndsWith("Acme"), EndsWith("Crew 9"), EndsWith("Crew 10"), EndsWith("No Contractor")));
    options.only = {{"contractor", "crew*"}};
    EXPECT_THAT(rows(options), ElementsAre(HasSubstr("Own"), HasSubstr("T1")));
    options.only = {{"contractor", "Nobody"}};
    EXPECT_THAT(errorFrom([&] { rows(options); }), HasSubstr("no task has contractor = Nobody"));
    options.only = {{"area", "North"}};
    EXPECT_THAT(errorFrom([&] { rows(options); }), AllOf(HasSubstr("'area'"), HasSubstr("phase, contractor")));
}

TEST_F(Kinds, ProgressWeighsTasksByTheirDurationsAndFindsTheLateOnes)
{
    // Five, ten and five working days. The second is four days late, and the third should have started.
    m_site.addBox("Slab", {{0, 0, 0}, {10, 4, 1}}).with("weight", "96").builtDuring(day(1), evening(5));
    m_site.addBox("Wall", {{0, 0, 1}, {10, 1, 3}}).builtDuring(day(8), evening(25));
    m_site.addTask("T3", "Paint", day(8), evening(12));
    const auto plan = [&](std::int64_t id, SiteTime finish, const std::function<void(Task&)>& record) {
        alter(TaskId{id}, [&](Task& task) {
            task.baselineStart = task.start;
            task.baselineFinish = finish;
            task.properties = task.properties.with({"area", "North"});
            record(task);
        });
    };
    plan(1, evening(5),
         [](Task& task) { std::tie(task.actualStart, task.actualFinish) = std::pair(task.start, task.finish); });
    plan(2, evening(19), [](Task& task) {
        task.actualStart = task.start;
        task.percentComplete = 20;
    });
    plan(3, evening(12), [](Task&) {});
    m_site.project().put(Schedule{.dataDate = evening(12)});
    const Report report = composed({.kind = ReportKind::Progress, .groupBy = "area"});

    EXPECT_THAT(figuresOf(report),
                ElementsAre("Planned 75.0%", "Actual 35.0%", "Late tasks 2", "Forecast finish 25 Mar 2027"));
    EXPECT_THAT(report.warnings, IsEmpty());
    const ReportTable& late = sheetOf(report, "Late tasks");
    EXPECT_THAT(late.rows.at(0).cells, AllOf(Contains("T2"), Contains("Under way"), Contains(4.0)));
    EXPECT_THAT(late.rows.at(1).cells, AllOf(Contains("T3"), Contains("Start overdue")));
    const auto amounts = [&](std::size_t row) {
        const std::vector<ReportCell>& cells = sheetOf(report, "Quantities").rows.at(row).cells;
        return std::array{std::get<double>(cells[2].value), std::get<double>(cells[3].value),
                          std::get<double>(cells[4].value)};
    };
    const auto near = [](double total, double planned, double actual) {
        return testing::Pointwise(testing::DoubleNear(1e-6), std::array{total, planned, actual});
    };
    EXPECT_THAT(amounts(0), near(2, 1.5, 1.2));
    EXPECT_THAT(amounts(1), near(60, 50, 44));
    EXPECT_THAT(amounts(2), near(96, 96, 96));

    const Report later = composed({.kind = ReportKind::Progress, .time = day(20)});
    EXPECT_THAT(figuresOf(later), Contains(StartsWith("Forecast ")).Times(2));
    EXPECT_THAT(later.warnings, ElementsAre(HasSubstr("recorded only up to 12 Mar 2027")));
}

TEST_F(Kinds, ProgressClaimsNoPlanWithoutABaselineAndNothingActualWithoutActualDates)
{
    m_site.addTask("A", "Dig", day(1), evening(12));
    const ReportOptions options{.kind = ReportKind::Progress, .time = evening(5)};

    EXPECT_THAT(figuresOf(composed(options)), ElementsAre("Forecast 50.0%", "Forecast finish 12 Mar 2027"));
    for (const std::string& page : pages(options)) {
        EXPECT_THAT(page,
                    AllOf(Not(HasSubstr("Planned")), Not(HasSubstr("Actual")), Not(HasSubstr("No task is late"))));
    }
    EXPECT_THAT(m_result.warnings, ElementsAre(HasSubstr("no baseline"), HasSubstr("no actual dates")));
}

TEST_F(Kinds, ASummaryWithObjectsIsListedInItsPhaseAndAddsNoWork)
{
    const TaskId first = m_site.project().put(
        Task{.code = "S", .name = "Civil", .summary = true, .start = day(1), .finish = evening(5)});
    const TaskId second = m_site.project().put(
        Task{.code = "U", .name = "Piping", .summary = true, .start = day(8), .finish = evening(12)});
    alter(m_site.addTask("A", "Dig", day(1), evening(5)), [&](Task& task) { task.parent = first; });
    alter(m_site.addTask("B", "Lay", day(8), evening(12)), [&](Task& task) { task.parent = second; });
    const ObjectId pipe = m_site.addBox("Pipe", unitCube).id();
    m_site.project().put(Link{.object = pipe, .task = second, .kind = LinkKind::Build});

    EXPECT_THAT(figuresOf(composed({.kind = ReportKind::Progress, .time = evening(5)})), Contains("Forecast 50.0%"));
    EXPECT_THAT(rows({}), ElementsAre(StartsWith("Civil,A,"), StartsWith("Piping,U,"), StartsWith("Piping,B,")));
}

TEST_F(Kinds, ADuctThatIsOpenAtBothEndsHasNoVolume)
{
    Mesh duct = boxMesh({3, 3, 3});
    std::erase_if(duct.triangles, [&](const Triangle& triangle) {
        const float height = duct.vertices[triangle[0]].z;
        return duct.vertices[triangle[1]].z == height && duct.vertices[triangle[2]].z == height;
    });
    m_site.addMesh("Duct", duct).builtDuring(day(1), day(5));
    const Report report = composed({.kind = ReportKind::Progress});

    EXPECT_THAT(sheetOf(report, "Quantities").rows,
                ElementsAre(testing::Field(&ReportTable::Row::cells, Contains("objects"))));
}

TEST_F(Kinds, ABaselineFinishAloneSaysHowLateATaskIs)
{
    alter(m_site.addTask("A", "Dig", day(1), evening(12)), [](Task& task) { task.baselineFinish = evening(5); });
    const Report report = composed({.kind = ReportKind::Progress});

    EXPECT_THAT(figuresOf(report), Contains("Late tasks 1"));
    EXPECT_THAT(sheetOf(report, "Late tasks").rows.at(0).cells, AllOf(Contains(evening(5)), Contains(5.0)));
}

TEST_F(Kinds, WorkDoneRisesFromNothingToAllWhateverIsRecorded)
{
    for (unsigned seed = 0; seed < 40; ++seed) {
        std::mt19937 random(seed);
        const auto upTo = [&](unsigned most) { return std::chrono::hours(random() % (most + 1)); };
        Project project;
        project.put(Schedule{.dataDate = day(1) + upTo(900)});
        for (int i = 0; i < 6; ++i) {
            Task task{.code = std::to_string(i), .start = day(1) + upTo(600)};
            task.finish = task.start + upTo(i * 80);
            task.actualStart = random() % 2 == 0 ? std::optional(task.start) : std::nullopt;
            task.actualFinish = task.actualStart && random() % 2 == 0 ? std::optional(task.finish) : std::nullopt;
            task.percentComplete = random() % 2 == 0 ? std::optional<double>(random() % 101) : std::nullopt;
            project.put(task);
        }
        const WorkDone work(project);
        double last = 0;
        for (int number = 0; number < 60; ++number) {
            const double share = work.of(tasksInOrder(project), day(number)).current;
            EXPECT_GE(share, last - 1e-12) << seed;
            EXPECT_TRUE(number > 0 || share == 0) << seed;
            last = share;
        }
        EXPECT_NEAR(last, 1, 1e-12) << seed;
    }
}

TEST_F(Kinds, AClashInsideAWallInsideABuildingCanBeSeen)
{
    m_site.addBox("Roof", {{-9, -9, 4}, {9, 9, 5}});
    const ObjectId wall = m_site.addBox("Wall", {{-3, -0.5, 0}, {3, 0.5, 3}}).id();
    const ObjectId valve = m_site.addBox("Valve", {{-0.2, -0.2, 1}, {0.2, 0.2, 1.4}}).id();
    ReportPictures pictures{Scene(m_site.project())};
    const Finding finding{.a = valve, .b = wall, .point = {0, 0, 1.2}};
    const QImage image = pictures.drawBare(*pictureOf(finding, {}, pictures), 170);

    const QRgb middle = image.pixel(85, 50);
    EXPECT_GT(qRed(middle), qRed(image.pixel(115, 50)) + 25) << "the magenta valve shows through the cyan wall";
}

TEST_F(Kinds, ASavedTestIsCheckedAfreshAndKeepsItsDecisions)
{
    m_site.addBox("Wall", {{0, 0, 0}, {9, 1, 3}});
    const ObjectId moved = m_site.addBox("Moved", {{1, 0.9, 1}, {2, 2, 2}}).id();
    m_site.addBox("Approved", {{3, 0.8, 1}, {4, 2, 2}});
    m_site.addBox("Claimed", {{5, 0.7, 1}, {6, 2, 2}});
    Project& project = m_site.project();
    const Scene scene(project);
    recordClashRun(project, runClashTest(scene, Solids(scene), {.name = "All"}), {});
    reviewFindings(project, std::array{FindingId{2}}, {.status = FindingStatus::Approved}, {});
    reviewFindings(project, std::array{FindingId{3}}, {.status = FindingStatus::Resolved}, {});
    alter(moved, [](Object& object) { object.pose.position.y += 5; });
    m_site.addBox("Added", {{7, 0.6, 1}, {8, 2, 2}});

    EXPECT_THAT(rows({.kind = ReportKind::Clashes, .test = "All"}),
                ElementsAre(HasSubstr("new,,Wall,Added,0.4000"), HasSubstr("approved,,Wall,Approved"),
                            AllOf(HasSubstr("resolved,,Wall,Claimed"), HasSubstr("the model still has it")),
                            AllOf(HasSubstr("resolved,,Wall,Moved"), Not(HasSubstr("still")))));
    EXPECT_THAT(rows({.kind = ReportKind::Clashes, .test = "All", .openOnly = true}),
                ElementsAre(HasSubstr("Added"), HasSubstr("Claimed")));
    EXPECT_THAT(errorFrom([&] { rows({.kind = ReportKind::Rehearsal, .test = "All"}); }),
                HasSubstr("is a saved clash test"));
}

TEST_F(Kinds, ARehearsalReportHasEachFindingAndEachRouteWithItsKeys)
{
    m_site.addBox("Ground", {{-20, -20, -1}, {20, 20, 0}});
    const ObjectId tank = m_site.addBox("Tank", unitCube).builtDuring(day(10), day(11)).id();
    m_site.addBox("Wall", {{4, -3, 0}, {4.3, 3, 3}}).builtDuring(day(5), day(6));
    m_site.project().put(Route{.task = TaskId{1}, .objects = {tank}, .keys = {{0, {8, 0, 0}}, {1, {0, 0, 0}}}});
    std::string text;
    for (const std::string& page : pages({.kind = ReportKind::Rehearsal})) {
        text += page;
    }

    EXPECT_THAT(text, AllOf(HasSubstr("Tank hits Wall"), HasSubstr("Route 1"), HasSubstr("Least gap None"),
                            HasSubstr("0% 2027-03-10 08:00 Start 8.50 0.50 0.50"),
                            HasSubstr("100% 2027-03-11 08:00 Skid 0.50 0.50 0.50")));
    EXPECT_THAT(text, AllOf(HasSubstr("Access windows"), HasSubstr("Shut out"), HasSubstr("days late"),
                            Not(HasSubstr("Egress"))));
    const Report report = composed({.kind = ReportKind::Rehearsal});
    EXPECT_THAT(sheetOf(report, "Access windows").rows.at(0).cells,
                AllOf(Contains("too-late"), Contains(day(5)), Contains("Wall")));
}

TEST_F(Kinds, ARehearsalReportSaysWhenAWorkPlaceIsCutOff)
{
    m_site.addBox("Bridge", {{0, 0, 9.8}, {20, 2, 10}});
    m_site.addBox("Hoarding", {{9, -1, 10}, {9.2, 3, 13}}).presentDuring(day(5), day(9));
    m_site.addTask("Work", "Work", day(1), day(20));
    m_site.project().put(EgressPoint{.name = "Gate", .point = {1, 1, 10}});
    m_site.project().put(EgressPoint{.name = "Far end", .kind = EgressPointKind::Work, .point = {19, 1, 10}});
    const Report report = composed({.kind = ReportKind::Rehearsal});

    EXPECT_THAT(sheetOf(report, "Findings").rows,
                Contains(testing::Field(&ReportTable::Row::cells, Contains("cut-off"))));
    const std::vector<ReportTable::Row>& spells = sheetOf(report, "Egress").rows;
    ASSERT_EQ(spells.size(), 3U);
    EXPECT_NEAR(std::get<double>(spells[0].cells[4].value), 18, 0.3);
    EXPECT_THAT(spells[1].cells, AllOf(Contains(day(5)), Contains(day(9)), Contains("cut-off"), Contains("Hoarding")));
}

} // namespace
} // namespace gantry
