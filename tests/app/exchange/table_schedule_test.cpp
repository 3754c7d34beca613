#include "app/exchange/schedules/sheet_file.h"
#include "app/exchange/time_parser.h"
#include "tests/app/exchange/schedule_file.h"

#include <zip.h>

namespace gantry {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class TaskTable : public ScheduleFile {
protected:
    TaskTable() : ScheduleFile("plan.csv") {}
};

TEST(TimeParser, ReadsChineseDatesWithTheirWeekdaysAndTimes)
{
    for (const char* text : {"2027年3月15日 20:30", "2027年03月15日 星期一 20:30", "27年3月15日 下午8:30",
                             "2027/3/15 (周一) 20时30分", "２０２７年３月１５号 20点30分00秒"}) {
        EXPECT_EQ(formatTime(parseTime(text, noon)), "2027-03-15T20:30:00") << text;
    }
}

TEST_F(TaskTable, TheDateThatADatabaseWritesForNoneIsNoDate)
{
    const SourceSchedule schedule =
        read("id,name,start,finish,actual start\nA,Slab,2027-03-01,2027-03-05,1900-01-01\n");
    EXPECT_EQ(schedule.tasks.at(0).task.actualStart, std::nullopt);
    EXPECT_EQ(formatDate(schedule.tasks.at(0).task.start), "2027-03-01");
}

TEST_F(TaskTable, APrimaveraLayoutGivesItsIndentedWbsProgressAndRelationships)
{
    const SourceSchedule schedule = read(
        "Activity ID\tActivity Name\tActivity Type\tStart\tFinish\tActivity % Complete\tPredecessor Details\tCalendar\n"
        "Unit 1\t\t\t01-Mar-27 A\t26-Mar-27\t\t\t\n"
        "  North\t\t\t01-Mar-27 A\t12-Mar-27\t\t\t\n"
        "    Level 1\t\t\t01-Mar-27 A\t12-Mar-27\t\t\t\n"
        "      A100\tSlab\tTask Dependent\t01-Mar-27 A\t12-Mar-27\t50%\t\t6 days\n"
        "  Empty\t\t\t\t\t\t\t\n"
        "  South\t\t\t15-Mar-27\t26-Mar-27\t\t\t\n"
        "    Level 1\t\t\t15-Mar-27\t26-Mar-27\t\t\t\n"
        "      A110\tWall\tTask Dependent\t15-Mar-27\t26-Mar-27*\t0%\tA100: SS 5\t6 days\n"
        "  M1\tReady\tFinish Milestone\t\t26-Mar-27*\t0%\tA100: FS, A110: FF -1\t6 days\n");

    EXPECT_THAT(tasksOf(schedule), ElementsAre("Unit 1|Unit 1|03-01T08:00|03-26T17:00|summary",
                                               "North|North|03-01T08:00|03-12T17:00|in Unit 1|summary",
                                               "North / Level 1|Level 1|03-01T08:00|03-12T17:00|in North|summary",
                                               "A100|Slab|03-01T08:00|03-12T17:00|in North / Level 1",
                                               "South|South|03-15T08:00|03-26T17:00|in Unit 1|summary",
                                               "South / Level 1|Level 1|03-15T08:00|03-26T17:00|in South|summary",
                                               "A110|Wall|03-15T08:00|03-26T17:00|in South / Level 1",
                                               "M1|Ready|03-26T17:00|03-26T17:00|in Unit 1|milestone"));
    EXPECT_THAT(dependenciesOf(schedule), ElementsAre("A100 SS A110 40", "A100 FS M1 0", "A110 FF M1 -8"));
    EXPECT_EQ(entryOf(schedule, "A100").task.percentComplete, 50);
    EXPECT_EQ(entryOf(schedule, "A100").task.properties.find("Calendar"), "6 days");
    EXPECT_FALSE(schedule.hasKinds);
}

TEST_F(TaskTable, AMicrosoftProjectTableNamesPredecessorsByRowAndTasksByUniqueId)
{
    const std::string indented = "ID,Unique ID,Task Name,Duration,Start,Finish,Predecessors,Type\n"
                                 "1,7,Civil,15 days,Mon 3/1/27,Fri 3/19/27,,Fixed Duration\n"
                                 "2,3,   Slab,10 days,Mon 3/1/27,Fri 3/12/27,,Fixed Units\n"
                                 "3,2,   Wall,5 days,Mon 3/15/27,Fri 3/19/27,2FS+3 edays,Fixed Units\n"
                                 "4,9,Ready,0 days,Fri 3/19/27,Fri 3/19/27,\"2SS+50%,3\",Fixed Units\n";
    const auto withColumn = [&](const Lines& cells) {
        std::string text;
        const std::string flat = replaced(indented, "   ", "");
        const auto lines = listEntries(flat, "\n");
        for (std::size_t line = 0; line < lines.size(); ++line) {
            text += fmt::format("{},{}\n", lines[line], cells[line]);
        }
        return text;
    };

    for (const std::string& text :
         {indented, withColumn({"Outline Level", "1", "2", "2", "1"}), withColumn({"WBS", "1", "1.1", "1.2", "2"})}) {
        const SourceSchedule schedule = read(text);
        EXPECT_THAT(tasksOf(schedule),
                    ElementsAre("7|Civil|03-01T08:00|03-19T17:00|summary", "3|Slab|03-01T08:00|03-12T17:00|in 7",
                                "2|Wall|03-15T08:00|03-19T17:00|in 7", "9|Ready|03-19T17:00|03-19T17:00|milestone"));
        EXPECT_THAT(dependenciesOf(schedule), ElementsAre("3 FS 2 8", "3 SS 9 40", "2 FS 9 0"));
    }
}

TEST_F(TaskTable, AShortYearInFrontIsNotTakenForTheDay)
{
    const std::string text = "id,name,start,finish\nA,Slab,27-03-01,27-03-12\n";
    EXPECT_THAT(refusalOf(text), HasSubstr("'27-03-01' and the other dates seem to have the year first"));
    EXPECT_EQ(formatDate(read(text, {.dateOrder = DateOrder::DayFirst}).tasks[0].task.start), "2001-03-27");
    EXPECT_THAT(tasksOf(read("id,name,start,finish\nA,Slab,15-03-27,26-03-29\n")),
                ElementsAre("A|Slab|03-15T08:00|03-26T17:00"));
}

TEST_F(TaskTable, TimesMayHaveColumnsOfTheirOwn)
{
    EXPECT_THAT(
        tasksOf(read("ID,Name,Start Date,Start Time,End Date,End Time\nA,Lift,2027-04-01,22:00,2027-04-02,4:00 AM\n"
                     "B,Grout,2027-04-02,,2027-04-02,\n")),
        ElementsAre("A|Lift|04-01T22:00|04-02T04:00", "B|Grout|04-02T08:00|04-02T17:00"));
}

TEST_F(TaskTable, ADurationWithOneDateIsPointedOut)
{
    EXPECT_THAT(
        read("id,name,start,finish,duration\nA,Slab,2027-03-01,,10d\nM,Done,,2027-03-12,0d\n").warnings,
        ElementsAre(testing::EndsWith("has the duration '10d' but only one date, so it takes no time; give it both")));
}

TEST_F(TaskTable, StraySpacesMakeNoOutline)
{
    EXPECT_THAT(tasksOf(read("id,name,start,finish\n100,Site,2027-03-01,2027-03-31\n 20,Slab,2027-03-01,2027-03-12\n"
                             "     3,Wall,2027-03-15,2027-04-02\n")),
                ElementsAre("100|Site|03-01T08:00|03-31T17:00", "20|Slab|03-01T08:00|03-12T17:00",
                            "3|Wall|03-15T08:00|04-02T17:00"));
}

TEST_F(TaskTable, ChineseHeadingsAreKnownAndGbkNeedsTheFlag)
{
    const SourceSchedule schedule = read(
        "一号机组进度计划\n序号,作业代码,作业名称,计划开始时间,计划完成时间,实际开始日期,完成百分比,类型,紧前作业\n"
        "1,A1,底板,2027年3月1日,2027年3月12日,2027年3月2日,50％,新建,\n"
        "2,A2,脚手架,2027年3月15日,2027年3月26日,,0％,临时,A1FS+2 个工作日\n");

    EXPECT_THAT(tasksOf(schedule), ElementsAre("A1|底板|03-02T08:00|03-12T17:00", "A2|脚手架|03-15T08:00|03-26T17:00"));
    EXPECT_THAT(dependenciesOf(schedule), ElementsAre("A1 FS A2 16"));
    EXPECT_EQ(schedule.tasks[0].task.percentComplete, 50);
    EXPECT_EQ(schedule.tasks[1].task.kind, LinkKind::Temporary);

    const std::string gbk = "\xC3\xFB\xB3\xC6,\xBF\xAA\xCA\xBC,\xCD\xEA\xB3\xC9\n\xB5\xD7\xB0\xE5,2027/3/1,2027/3/12\n";
    EXPECT_THAT(tasksOf(read(gbk, {.encoding = "GBK"})), ElementsAre("底板|底板|03-01T08:00|03-12T17:00"));
    EXPECT_THAT(refusalOf(gbk), HasSubstr("--encoding"));
}

TEST_F(TaskTable, UnknownColumnsArePreviewedAndMapped)
{
    const std::string text = "Bauzeitenplan\nNr;Vorgang;Anfang;Ende;Type;\n1;Platte;01.03.2027;12.03.2027;Beton;x\n";
    const ReadOptions options{
        .dateOrder = DateOrder::DayFirst,
        .columns = {"nr=id", "Vorgang=Name", "Anfang=start", "Ende=finish", "Type=property", "column 6=ignore"}};

    EXPECT_THAT(refusalOf(text), AllOf(HasSubstr("--column \"HEADING=id\""), HasSubstr("'Vorgang', 'Anfang'")));
    const TablePreview before = preview(text).table.value();
    EXPECT_THAT(before.headings, ElementsAre("Nr", "Vorgang", "Anfang", "Ende", "Type", "column 6"));
    EXPECT_THAT(before.fields, ElementsAre("property", "property", "property", "property", "type", "property"));
    EXPECT_THAT(before.rows, ElementsAre(ElementsAre("1", "Platte", "01.03.2027", "12.03.2027", "Beton", "x")));

    const TablePreview after = preview(text, options).table.value();
    EXPECT_THAT(after.fields, ElementsAre("id", "name", "start", "finish", "property", "ignore"));
    EXPECT_EQ(after.ambiguousDate, "01.03.2027");
    const SourceSchedule schedule = read(text, options);
    EXPECT_THAT(tasksOf(schedule), ElementsAre("1|Platte|03-01T08:00|03-12T17:00"));
    EXPECT_EQ(schedule.tasks[0].task.properties, Properties({Property{"Type", "Beton"}}));
    EXPECT_THAT(schedule.warnings, IsEmpty());
}

TEST_F(TaskTable, AMappingThatCannotApplyIsPointedOut)
{
    const std::string text = "id,name,start,finish,Late\nA1,Slab,2027-03-01,2027-03-12,2027-03-19\n";

    EXPECT_THAT(tasksOf(read(text, {.columns = {"Late=finish"}})), ElementsAre("A1|Slab|03-01T08:00|03-19T17:00"));
    EXPECT_THAT(read(text, {.columns = {"Lat=finish"}}).warnings, ElementsAre(HasSubstr("not used for 'Lat'")));
    EXPECT_THAT(refusalOf(text, {.columns = {"Late=colour"}}), HasSubstr("FIELD is one of: id, name, start"));
    EXPECT_THAT(refusalOf(text, {.columns = {"Late=start", "finish=start"}}), HasSubstr("both given as the start"));
    for (const TableField& field : tableFields()) {
        EXPECT_EQ(preview(text, {.columns = {"Late=" + field.word}}).table->fields.back(), field.word);
    }
}

TEST_F(TaskTable, AHeadingWithOtherUsesCountsOnlyIfItsCellsFit)
{
    const Task task =
        read("id,start,finish,Summary,Milestone,Progress\nA1,2027-03-01,2027-03-12,Pour it,MS-4,on time\n")
            .tasks[0]
            .task;

    EXPECT_EQ(task.properties, Properties({{"Summary", "Pour it"}, {"Milestone", "MS-4"}, {"Progress", "on time"}}));
    EXPECT_EQ(read("id,start,finish,Progress\nA1,2027-03-01,2027-03-12,0.35\n").tasks[0].task.percentComplete, 35);
    EXPECT_THAT(refusalOf("id,start,finish,% Complete\nA1,2027-03-01,2027-03-12,120\n"),
                HasSubstr("row 2, column '% Complete': '120' is not a percentage"));
}

TEST_F(TaskTable, ARowForEachObjectMakesOneTaskWithTheirGuids)
{
    const std::string text =
        "GUID,Material,Task,TaskName,TaskStart,TaskFinish,Crew\n"
        "g1,Concrete,T1,Slab,2027-03-01,2027-03-12,North\ng1,Concrete,T2,Cure,2027-03-15,2027-03-19,\n"
        "g2,Steel,T1,Slab,2027-03-01,2027-03-12,North\ng3,,,,,,\ng1,Concrete,T1,Slab,2027-03-01,2027-03-12,\n";
    const SourceSchedule schedule = read(text);

    EXPECT_THAT(tasksOf(schedule), ElementsAre("T1|Slab|03-01T08:00|03-12T17:00", "T2|Cure|03-15T08:00|03-19T17:00"));
    EXPECT_THAT(schedule.tasks[0].task.objectGuids, ElementsAre("g1", "g2", "g3"));
    EXPECT_EQ(schedule.tasks[0].task.properties, Properties({Property{"Crew", "North"}}));
    EXPECT_TRUE(schedule.hasGuids);
    EXPECT_THAT(schedule.warnings, IsEmpty());

    const SourceSchedule spread = read(text + "g4,Steel,T1,Slab,2027-03-02,2027-03-16,\n");
    EXPECT_EQ(tasksOf(spread)[0], "T1|Slab|03-01T08:00|03-16T17:00");
    EXPECT_THAT(spread.warnings,
                ElementsAre(HasSubstr("row 7, column 'TaskStart': the rows of task 'T1' have different")));
    EXPECT_THAT(refusalOf(text + "g4,Steel,T1,Roof,2027-03-01,2027-03-12,\n"),
                HasSubstr("row 7, column 'TaskName': task 'T1' has 'Roof' here, but 'Slab' in row 2"));
}

TEST_F(TaskTable, AHeaderOfTwoRowsIsReadAsOne)
{
    const SourceSchedule schedule = read("ID,Name,Planned,,Actual,\n,,Start,Finish,Start,Finish\n"
                                         "A1,Slab,2027-03-01,2027-03-12,2027-03-02,\n");

    EXPECT_THAT(tasksOf(schedule), ElementsAre("A1|Slab|03-02T08:00|03-12T17:00"));
    EXPECT_THAT(schedule.warnings, IsEmpty());
}

TEST_F(TaskTable, ADamagedFileGivesASoundScheduleOrAMessage)
{
    expectSoundWhenDamaged(
        "id,name,start,finish,predecessors,guid,% complete,calendar,calendar hours,milestone,WBS\n"
        "Civil,,,,,,,,,,\n  A1,\"Slab, north\",1-Mar-27 8:00 AM A,2027年3月12日 下午5时30分,,g1,50%,Site,"
        "Mon-Fri 08:00-17:00; 2027-03-26..2027-03-29 off,no,1.1\n  A1,,,,,g2,,,,,\n"
        "  A2,Wall,15/3/27,46479.5,\"\"\"A1\"\" FS+2ed, A1: SS 1.5\",,0%,Site,,no,1.2\n"
        "M1,Ready,Fri 2/4/27,2027-04-02T17:00:00Z,A2FF-50%,,,,,yes,2\n");
}

class CsvExport : public TaskTable {
protected:
    /// Importing its own export must leave a project as it is, and make the same of an empty one.
    void expectReadsBack(const SourceSchedule& schedule) const
    {
        const Project project = projectOf(schedule);
        const std::string text = scheduleAsCsv(project);
        const SourceSchedule again = read(text);
        EXPECT_THAT(again.warnings, IsEmpty());
        EXPECT_TRUE(projectOf(again) == project) << text << scheduleAsCsv(projectOf(again));
    }

    static SourceTask entry(const std::string& id, const std::string& name = "Work")
    {
        return {.task = {
                    .code = id, .name = name, .start = siteTime(2027, 3, 1, 8h), .finish = siteTime(2027, 3, 12, 17h)}};
    }
};

TEST_F(CsvExport, EverythingAboutATaskReadsBack)
{
    SourceSchedule schedule{.tasks = {entry("CIV"), entry("A100", ""), entry("M1"), entry("Day")},
                            .dependencies = {{1, 2, DependencyType::StartStart, -1.0 / 3}, {0, 2}},
                            .calendars = {{.name = "Nights; 7 days",
                                           .week = std::vector(7, WorkingDay{{0, 360}, {1320, 1440}}),
                                           .exceptions = {{siteTime(2027, 12, 24), siteTime(2027, 12, 26), {}}}}},
                            .dataDate = siteTime(2027, 3, 10, 7h),
                            .hasGuids = true};
    schedule.tasks[0].task.summary = true;
    SourceTask& slab = schedule.tasks[1];
    slab.parent = slab.calendar = 0;
    slab.objectPatterns = {"Slab*", "=Pit ?"};
    slab.task.kind = LinkKind::Temporary;
    slab.task.actualStart = slab.task.start += 1s;
    slab.task.baselineFinish = siteTime(2027, 2, 12, 17h);
    slab.task.percentComplete = 0.5;
    slab.task.properties =
        Properties({{"Start", "soon"}, {"Trade", "Civil"}, {"property: x", "two\nlines"}, {"WBS", "1.10"}});
    for (int guid = 0; guid < 1200; ++guid) {
        slab.task.objectGuids.push_back(fmt::format("3iHy1LOhfAtfLt80${:05}", guid));
    }
    schedule.tasks[2].task.milestone = true;
    schedule.tasks[3].task.finish = schedule.tasks[3].task.start;

    expectReadsBack(schedule);
}

TEST_F(CsvExport, TimesAtMidnightReadBack)
{
    expectReadsBack(
        {.tasks = {
             {.task = {.code = "A", .name = "B", .start = siteTime(2027, 3, 1), .finish = siteTime(2027, 3, 2)}}}});
}

TEST_F(CsvExport, ASpreadsheetTakesEveryTextForText)
{
    for (const std::string text : {"=1+1", "+cmd", "-2", "@SUM(A1)", "007", "1.10", "1-2", "1E3", "MAR-1", "TRUE",
                                   "'=1", "123456789012345678"}) {
        SourceSchedule schedule{.tasks = {entry(text, text), entry("Next")}, .dependencies = {{0, 1}}};
        schedule.tasks[0].task.properties = Properties({Property{text, text}});

        const std::string written = scheduleAsCsv(projectOf(schedule));
        const std::string marked = "'" + text;
        EXPECT_THAT(written, AllOf(HasSubstr(fmt::format(",{0}\r\n{0},{0},", marked)), HasSubstr(",," + marked + ",,"),
                                   HasSubstr("no," + marked + "\r\n")));
        expectReadsBack(schedule);
    }
}

TEST_F(CsvExport, AnyTextReadsBackAsAnIdANameOrAProperty)
{
    const Lines pieces{"A", "1", "0",  ",",  ";",  "|", "\"", "'", "=", "-",
                       "+", " ", "FS", "\n", "板", ".", ":",  "d", "%", "\t"};
    std::mt19937 random(2027);
    const auto anyText = [&] {
        std::string text;
        while (cellValue(text).empty() || text == "'" || text.find_first_of(" \n\t") == 0 ||
               text.find_last_of(" \n\t") == text.size() - 1) {
            text.clear();
            for (std::size_t count = 1 + random() % 5; count > 0; --count) {
                text += pieces[random() % pieces.size()];
            }
        }
        return text;
    };
    for (int trial = 0; trial < 300 && !HasFailure(); ++trial) {
        SourceSchedule schedule{
            .tasks = {entry(anyText(), anyText()), entry("Top"), entry(anyText() + "z"), entry("Last")},
            .dependencies = {{0, 3, static_cast<DependencyType>(trial % 4), trial % 3 - 1.0}, {2, 3}}};
        schedule.tasks[0].task.summary = true;
        schedule.tasks[1].parent = 0;
        schedule.tasks[1].task.properties = Properties({Property{anyText(), anyText()}});
        expectReadsBack(schedule);
    }
}

TEST_F(CsvExport, SeveralSchedulesAreToldApart)
{
    Project project = projectOf({.tasks = {entry("A1", "Slab")}});
    importSchedule(project, "Piping", {.tasks = {entry("A1", "Spool")}});
    const std::string text = scheduleAsCsv(project);

    EXPECT_THAT(refusalOf(text),
                HasSubstr("holds 2 schedules; choose one with --project: 'master' (1 task), 'Piping'"));
    EXPECT_THAT(tasksOf(read(text, {.project = "Piping"})), ElementsAre("A1|Spool|03-01T08:00|03-12T17:00"));
}

class Workbook : public ScheduleFile {
protected:
    Workbook() : ScheduleFile("plan.xlsx") {}

    using Sheets = std::vector<std::pair<std::string, std::string>>;

    /// Inline strings, split at commas, unless an entry is a <c> element.
    static std::string row(int number, const std::string& cells)
    {
        std::string xml = fmt::format("<row r='{}'>", number);
        for (const std::string_view cell : listEntries(cells, ",")) {
            xml += cell.starts_with('<') ? std::string(cell)
                                         : fmt::format("<c t='inlineStr'><is><t>{}</t></is></c>", cell);
        }
        return xml + "</row>";
    }

    static std::string data(const std::string& rows) { return "<sheetData>" + rows + "</sheetData>"; }

    /// All parts in one text, each after a line "@NAME". The styles are: 1 a date, 2 a date and time, 3 a percentage,
    /// 4 four digits, 5 indented, 6 a number with the word "days".
    static std::string parts(const Sheets& sheets, const std::string& settings = "")
    {
        std::string entries;
        std::string relationships;
        std::string contents;
        for (std::size_t index = 0; index < sheets.size(); ++index) {
            const std::string& name = sheets[index].first;
            entries +=
                fmt::format("<sheet name='{}' r:id='s{}' {}/>", name, index, name == "Old" ? "state='hidden'" : "");
            relationships +=
                fmt::format("<Relationship Id='s{0}' Type='x/worksheet' Target='/xl/sheet{0}.xml'/>", index);
            contents += fmt::format("\n@xl/sheet{}.xml\n<worksheet>{}</worksheet>", index, sheets[index].second);
        }
        return "\n@_rels/.rels\n<Relationships><Relationship Id='w' Type='x/officeDocument' "
               "Target='xl/workbook.xml'/></Relationships>"
               "\n@xl/workbook.xml\n<workbook>" +
               settings + "<sheets>" + entries +
               "</sheets></workbook>"
               "\n@xl/_rels/workbook.xml.rels\n<Relationships>" +
               relationships +
               "<Relationship Id='a' Type='x/styles' Target='styles.xml'/>"
               "<Relationship Id='b' Type='x/sharedStrings' Target='../xl/strings.xml'/></Relationships>"
               "\n@xl/strings.xml\n<sst><si><r><t>Slab</t></r><r><t> "
               "</t></r><r><t>1_x000D_</t></r><rPh><t>guide</t></rPh></si></sst>"
               "\n@xl/styles.xml\n<styleSheet><numFmts><numFmt numFmtId='164' formatCode='[$-409]d/m/yy\\ h:mm;@'/>"
               "<numFmt numFmtId='165' formatCode='0000'/><numFmt numFmtId='166' formatCode='0 \"days\"'/></numFmts>"
               "<cellXfs><xf/><xf numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='9'/><xf numFmtId='165'/>"
               "<xf><alignment indent='1'/></xf><xf numFmtId='166'/></cellXfs></styleSheet>" +
               contents;
    }

    std::string zipped(const std::string& all) const
    {
        const std::string path = (folder / "packed.zip").string();
        zip_t* archive = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
        for (std::size_t at = all.find("\n@"); at != std::string::npos;) {
            const std::size_t next = all.find("\n@", at + 1);
            const std::string_view part = std::string_view(all).substr(0, next).substr(at + 2);
            const std::string_view name = part.substr(0, part.find('\n'));
            zip_source_t* source =
                zip_source_buffer(archive, part.substr(name.size()).data(), part.size() - name.size(), 0);
            if (zip_file_add(archive, std::string(name).c_str(), source, ZIP_FL_OVERWRITE) < 0) {
                zip_source_free(source);
            }
            at = next;
        }
        zip_close(archive);
        return std::filesystem::exists(path) ? contentsOf(path) : "";
    }

    std::string book(const Sheets& sheets, const std::string& settings = "") const
    {
        return zipped(parts(sheets, settings));
    }

    const std::string header = row(1, "id,name,start,finish");
    const std::string simple = data(header + row(2, "A1,Slab,2027-03-01,2027-03-12"));
    const std::string varied =
        data(
            row(1, "Weekly plan") + row(3, "id,name,start,finish,% complete,Delivery,Float,Checked") +
            row(4,
                "<c s='4'><v>10</v></c>,<c t='s'><v>0</v></c>,<c s='1'><v>46447</v></c>,<c s='2'><v>46458.6875</v></c>,"
                "<c s='3'><v>0.07</v></c>,<c s='1'><v>46440</v></c>,<c s='6'><v>3</v></c>,<c t='b'><v>1</v></c>") +
            row(5, "<c s='5'><v>20</v></c>,<c t='str'><f>B4</f><v>Pit</v></c>,<c t='d'><v>2027-03-02</v></c>,"
                   "<c r='D5'><f>C5+3</f><v>46451</v></c>")) +
        "<mergeCells><mergeCell ref='A1:H1'/><mergeCell ref='G4:G5'/></mergeCells>";
};

TEST_F(Workbook, CellsMeanWhatTheyShow)
{
    const SourceSchedule schedule = read(book({{"Plan", varied}}));

    EXPECT_THAT(tasksOf(schedule),
                ElementsAre("0010|Slab 1|03-01T08:00|03-12T16:30|summary", "20|Pit|03-02T08:00|03-05T17:00|in 0010"));
    EXPECT_EQ(schedule.tasks[0].task.percentComplete, 7);
    EXPECT_EQ(schedule.tasks[0].task.properties,
              Properties({{"Delivery", "2027-02-22"}, {"Float", "3"}, {"Checked", "TRUE"}}));
    EXPECT_EQ(schedule.tasks[1].task.properties, Properties({Property{"Float", "3"}}));
    EXPECT_THAT(schedule.warnings, IsEmpty());
}

TEST_F(Workbook, DatesMayCountFrom1904)
{
    const std::string sheet = data(header + row(2, "A1,Slab,<c s='1'><v>44985</v></c>,<c><v>44996</v></c>"));

    EXPECT_EQ(read(book({{"Plan", sheet}}, "<workbookPr date1904='true'/>")).tasks[0].task.period(),
              (Period{siteTime(2027, 3, 1, 8h), siteTime(2027, 3, 12, 17h)}));
}

TEST_F(Workbook, TheSheetWithAScheduleIsFoundAndBetweenSeveralItAsks)
{
    const std::string cover = data(row(1, "Unit 1"));
    const std::string other = replaced(simple, "Slab", "Spool");

    EXPECT_EQ(read(book({{"Cover", cover}, {"Old", other}, {"Civil", simple}, {"Blank", data("")}})).tasks[0].task.name,
              "Slab");
    const std::string two = book({{"Cover", cover}, {"Civil", simple}, {"Piping", other}});
    EXPECT_THAT(refusalOf(two),
                HasSubstr("holds 2 sheets; choose one with --project: 'Civil' (1 task), 'Piping' (1 task)"));
    EXPECT_EQ(read(two, {.project = "piping"}).tasks[0].task.name, "Spool");
    EXPECT_EQ(preview(two).projects.size(), 2U);
    EXPECT_EQ(preview(two, {.project = "Piping"}).table->rows[0][1], "Spool");
    EXPECT_THAT(
        read(book({{"Key dates", simple}, {"Plan", data(row(1, "a,b") + row(2, "1,2") + row(3, "3,4"))}})).warnings,
        ElementsAre(HasSubstr("the larger sheet 'Plan'")));
}

TEST_F(Workbook, PrimaverasOwnExportGivesItsRelationships)
{
    const SourceSchedule schedule = read(
        book({{"TASK",
               data(row(1, "task_code,wbs_id,task_name,start_date,end_date") +
                    row(2, "Activity ID,WBS Code,Activity Name,(*)Start,(*)Finish") +
                    row(3, "A1,U1.CIV,Slab,2027-03-01,2027-03-12") + row(4, "A2,U1.CIV,Wall,2027-03-17,2027-03-19"))},
              {"TASKPRED", data(row(1, "pred_task_id,task_id,pred_type,lag_hr_cnt") +
                                row(2, "Predecessor,Successor,Relationship Type,Lag(d)") + row(3, "A1,A2,SS,2"))}}));

    EXPECT_THAT(tasksOf(schedule), ElementsAre("A1|Slab|03-01T08:00|03-12T17:00", "A2|Wall|03-17T08:00|03-19T17:00"));
    EXPECT_THAT(dependenciesOf(schedule), ElementsAre("A1 SS A2 16"));
    EXPECT_EQ(schedule.tasks[0].task.properties.find("WBS Code"), "U1.CIV");
}

TEST_F(Workbook, AFaultIsNamedWithItsSheetRowAndColumn)
{
    const auto withFinish = [&](const std::string& cell) {
        return refusalOf(book({{"Plan", data(header + row(7, "A1,Slab,2027-03-01," + cell))}}));
    };

    EXPECT_THAT(withFinish("<c t='e'><v>#REF!</v></c>"),
                HasSubstr("plan.xlsx: sheet 'Plan', row 7, column 'finish': '#REF!' is not a date"));
    EXPECT_THAT(withFinish("<c><f>C7+9</f><v/></c>"), HasSubstr("'=C7+9' is a formula without its result"));
    EXPECT_THAT(withFinish("<c t='s'><v>99</v></c>"), HasSubstr("row 7: a cell holds the damaged value '99'"));
    EXPECT_THAT(withFinish("<c r='ZZZ7'><v>1</v></c>"), HasSubstr("row 7: has more than 16,384 columns"));
    EXPECT_THAT(withFinish("<c>"), HasSubstr("part 'xl/sheet0.xml', line 2, column "));
    const std::string whole = book({{"Plan", simple}});
    EXPECT_THAT(refusalOf(whole.substr(0, whole.size() - 30)), HasSubstr("is damaged or cut short"));
    EXPECT_THAT(refusalOf(zipped("\n@readme.txt\nhello")), HasSubstr("not an XLSX workbook"));
    EXPECT_THAT(refusalOf("\xD0\xCF\x11\xE0 locked"), HasSubstr("password"));
}

TEST_F(Workbook, AZipBombIsRefusedBeforeItIsUnpacked)
{
    std::string bomb = book({{"Plan", simple + std::string(20'000'000, ' ')}});
    EXPECT_THAT(refusalOf(bomb), HasSubstr("unpacks to more than 500 MB or 200 times its size"));

    // The same, claiming in its directory to hold 1,000 bytes.
    bomb.replace(bomb.rfind("PK\1\2") + 24, 4, "\xE8\3\0\0"s);
    EXPECT_THAT(refusalOf(bomb), HasSubstr("is damaged"));
}

TEST_F(Workbook, OtherTablesAreReadFromCsvOrAWorkbook)
{
    const auto cellsIn = [](const std::filesystem::path& file) { return readSheetFile(file).back().cells; };

    EXPECT_THAT(cellsIn(folder.write("chart.csv", "Chart, main boom\nradius;load\n10,5;20,5\n12;18,5\n")),
                ElementsAre("12", "18,5"));
    EXPECT_THAT(
        cellsIn(folder.write("chart.xlsx",
                             book({{"Old", simple}, {"Chart", data(row(1, "<c><v>12</v></c>,<c><v>18.5</v></c>"))}}))),
        ElementsAre("12", "18.5"));
    EXPECT_THAT(errorFrom([&] { cellsIn(folder / "absent.csv"); }), HasSubstr("absent.csv: there is no such file"));
}

TEST_F(Workbook, ADamagedFileGivesASoundScheduleOrAMessage)
{
    expectSoundWhenDamaged(parts({{"Plan", varied}}), [&](const std::string& text) { return zipped(text); });
    expectSoundWhenDamaged(book({{"Plan", varied}}));
}

} // namespace
} // namespace gantry
