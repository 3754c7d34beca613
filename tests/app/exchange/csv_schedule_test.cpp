#include "app/exchange/source_file.h"
#include "app/exchange/time_parser.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

namespace gantry {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Pairs = std::initializer_list<std::pair<const char*, const char*>>;

TEST(TimeParser, ReadsDatesAsPeopleAndSpreadsheetsSpellThem)
{
    for (const char* text : {"2027-03-15",     "2027-3-15",
                             "2027/03/15",     "2027.03.15",
                             "20270315",       "15-Mar-27",
                             "15 MAR 2027",    "15Mar2027",
                             "15.03.2027",     "15. 3. 2027",
                             "15/3/27",        "3/15/27",
                             "03-15-2027",     "March 15, 2027",
                             "Mar. 15th 2027", "15th of March 2027",
                             "Mon 3/15/27",    "Monday, March 15, 2027",
                             "15-Mar-27 A",    "15-Mar-27*",
                             "46461",          "46461.0",
                             "2027年3月15日",  "2027-Mar-15",
                             " 2027-03-15 "}) {
        EXPECT_EQ(formatTime(parseTime(text, noon)), "2027-03-15T12:00:00") << text;
    }
    EXPECT_EQ(formatDate(parseTime("1 Sept 2027", noon)), "2027-09-01");
}

TEST(TimeParser, ReadsTheTimeOfDay)
{
    for (const auto& [text, expected] : Pairs{{"2027-03-15T20:30:15", "20:30:15"},
                                              {"2027-03-15 8:00", "08:00:00"},
                                              {"3/15/27 8:00 PM", "20:00:00"},
                                              {"15 Mar 2027 at 8pm", "20:00:00"},
                                              {"3/15/2027 12:05:00 a.m.", "00:05:00"},
                                              {"3/15/27 12:00 PM", "12:00:00"},
                                              {"2027-03-15T07:00:00.000Z", "07:00:00"},
                                              {"2027-03-15T07:00:00+01:00", "07:00:00"},
                                              {"20270315T073000", "07:30:00"},
                                              {"15-Mar-27 17:00 A", "17:00:00"},
                                              {"46461,70833", "17:00:00"},
                                              {"2027-03-14 24:00", "00:00:00"}}) {
        EXPECT_EQ(formatTime(parseTime(text, noon)), "2027-03-15T"s + expected) << text;
    }
}

TEST(TimeParser, RefusesWhatIsNoDate)
{
    for (const char* text : {"",
                             "soon",
                             "2027",
                             "12",
                             "2027-03",
                             "2027-13-22",
                             "2027-02-29",
                             "31/31/2027",
                             "15.03.202",
                             "2027-03-155",
                             "2027-03-15 25:00",
                             "2027-03-15 8:60",
                             "2027-03-15 8:0",
                             "2027-03-15 13:00 PM",
                             "2027-03-15 8",
                             "2027-03-15 8:00 9:00",
                             "0027-03-15",
                             "15 Marz 2027",
                             "2027-03-15?",
                             "#####"}) {
        EXPECT_THAT(errorFrom([&] { parseTime(text, noon); }), HasSubstr("is not a date")) << text;
    }
}

TEST(TimeParser, ADateThatReadsTwoWaysNeedsAnOrderOrAWeekday)
{
    EXPECT_THAT(errorFrom([] { parseTime("01/03/2027", noon); }),
                HasSubstr("'01/03/2027' could have the day or the month"));
    EXPECT_EQ(formatDate(parseTime("01/03/2027", noon, DateOrder::DayFirst)), "2027-03-01");
    EXPECT_EQ(formatDate(parseTime("01/03/2027", noon, DateOrder::MonthFirst)), "2027-01-03");
    EXPECT_EQ(formatDate(parseTime("Mon 3/1/27", noon)), "2027-03-01");
    EXPECT_EQ(formatDate(parseTime("3/3/27", noon)), "2027-03-03");
}

TEST(TimeParser, ReadsBackAnyTimeThatGantryPrints)
{
    std::mt19937 random(2027);
    for (int trial = 0; trial < 2000; ++trial) {
        const SiteTime time = siteTime(1990, 1, 1) + std::chrono::seconds(random());
        EXPECT_EQ(parseTime(formatTime(time), noon), time);
    }
}

class CsvSchedule : public testing::Test {
protected:
    SourceSchedule read(const std::string& text, const ReadOptions& options = {}) const
    {
        return readSourceFile(folder.write("plan.csv", text), options).schedule.value();
    }

    /// A line for each task.
    std::vector<std::string> tasksIn(const std::string& text, const ReadOptions& options = {}) const
    {
        std::vector<std::string> lines;
        for (const SourceTask& entry : read(text, options).tasks) {
            const Task& task = entry.task;
            lines.push_back(fmt::format("{}|{}|{}|{}|{}{}{}", task.code, task.name,
                                        formatTime(task.start).substr(5, 11), formatTime(task.finish).substr(5, 11),
                                        wordFor(task.kind), task.summary ? "|summary" : "",
                                        task.milestone ? "|milestone" : ""));
        }
        return lines;
    }

    std::string refusalOf(const std::string& text) const
    {
        return errorFrom([&] { read(text); });
    }

    const std::string header = "id,name,start,finish\n";
    const std::string slab = "A100,Slab,2027-03-01,2027-03-12\n";
    ScratchFolder folder;
};

TEST_F(CsvSchedule, HoweverItIsSavedOrTypedItGivesTheSameTasks)
{
    std::string utf16 = "\xFF\xFE";
    for (
        const char character :
        "id\tname\tstart\tfinish\ttype\r\nA1\tSlab, north\t2027-03-01\t2027-03-15\t\r\nA2\t6\" pipe\t2027-03-10\t2027-04-02\ttemp"s) {
        utf16 += {character, '\0'};
    }
    for (
        const std::string& text :
        {"id,name,start,finish,type\nA1,\"Slab, north\",2027-03-01,2027-03-15,build\nA2,\"6\"\" pipe\",2027-03-10,2027-04-02,temporary\n"s,
         "\xEF\xBB\xBFID;Name;Start;End;Type\r\nA1;Slab, north;01.03.2027;15.03.2027;Construct\r\nA2;6\" pipe;10.03.2027;02.04.2027;TEMP"s,
         "sep=|\rActivity ID | Task Name | Start Date | Finish_Date | type\r  A1 | Slab, north | 3/1/27 | 3/15/27\r\r  A2 | 6\" pipe | 3/10/27 | 4/2/27 | Temp\r"s,
         "Unit 1, weekly plan;;;\n;;;\n;Type;Finish;Start;Activity;Code;;\n;;15-Mar-27;01-Mar-27;Slab, north;A1;;\n;;;\n;temp;46479;46456;6\" pipe;A2;;\nPrinted on site\n"s,
         "id, name, start, finish, type\n=\"A1\", \"Slab, north\", 2027-03-01 00:00:00, 2027-03-15 00:00:00, -\nid,name,start,finish,type\nA2\xC2\xA0,6\" pipe,2027-03-10 00:00:00,2027-04-02 00:00:00,temp\n\x1A"s,
         utf16}) {
        EXPECT_THAT(tasksIn(text), ElementsAre("A1|Slab, north|03-01T08:00|03-15T17:00|build",
                                               "A2|6\" pipe|03-10T08:00|04-02T17:00|temporary"))
            << text;
    }
}

TEST_F(CsvSchedule, ObjectsArePatternsAndOtherColumnsAreProperties)
{
    const SourceSchedule schedule =
        read("id,name,start,finish,objects,Trade,Notes,trade\n"
             "A1,Slab,2027-03-01,2027-03-12,Slab* ; Pit ?|Sump,Civil,\"two\r\nlines\",Concrete\n");

    EXPECT_THAT(schedule.tasks[0].objectPatterns, ElementsAre("Slab*", "Pit ?", "Sump"));
    EXPECT_EQ(schedule.tasks[0].task.properties,
              Properties({{"Trade", "Civil"}, {"Notes", "two\nlines"}, {"trade (column 8)", "Concrete"}}));
    EXPECT_THAT(schedule.warnings, IsEmpty());
}

TEST_F(CsvSchedule, TheWholeFileSettlesTheOrderOfDayAndMonthOrElseTheFlagDoes)
{
    const std::string open = header + "A1,Slab,01/03/2027,02/03/2027\n";

    EXPECT_THAT(refusalOf(open),
                AllOf(HasSubstr("plan.csv: row 2, column 'start': '01/03/2027' could be 1 March or 3 January"),
                      HasSubstr("--date-order")));
    EXPECT_THAT(tasksIn(open, {.dateOrder = DateOrder::MonthFirst}),
                ElementsAre("A1|Slab|01-03T08:00|02-03T17:00|build"));
    const std::string settled = open + "A2,Wall,03/03/2027,25/03/2027\n";
    EXPECT_EQ(tasksIn(settled)[0], "A1|Slab|03-01T08:00|03-02T17:00|build");
    EXPECT_THAT(read(settled, {.dateOrder = DateOrder::MonthFirst}).warnings,
                ElementsAre(HasSubstr("'25/03/2027' in row 3 has the day first")));
    EXPECT_THAT(refusalOf(settled + "A3,Roof,03/26/2027,03/27/2027\n"),
                HasSubstr("row 4, column 'start': '03/26/2027' has the month first"));
}

TEST_F(CsvSchedule, ActualDatesReplaceThePlannedOnesAndOnlyBaselineColumnsMakeABaseline)
{
    const std::string text = "id,name,start,finish,actual start,actual finish,baseline start,baseline finish\n"
                             "A1,Done,2027-03-01,2027-03-12,2027-03-02,2027-03-15,2027-02-01,2027-02-12\n"
                             "A2,Begun,2027-03-01,2027-03-19,2027-03-08,NA,,\n"
                             "A3,Marked,08-Mar-27 A,19-Mar-27*,,,,\n"
                             "A4,Late,2027-03-01,2027-03-03,2027-03-20,,,\n";

    EXPECT_THAT(tasksIn(text),
                ElementsAre("A1|Done|03-02T08:00|03-15T17:00|build", "A2|Begun|03-08T08:00|03-19T17:00|build",
                            "A3|Marked|03-08T08:00|03-19T17:00|build", "A4|Late|03-20T08:00|03-22T17:00|build"));
    const SourceSchedule schedule = read(text);
    EXPECT_EQ(schedule.tasks[0].task.actualFinish, siteTime(2027, 3, 15, 17h));
    EXPECT_EQ(schedule.tasks[0].task.baselineStart, siteTime(2027, 2, 1, 8h));
    EXPECT_EQ(schedule.tasks[0].task.baselineFinish, siteTime(2027, 2, 12, 17h));
    EXPECT_FALSE(schedule.tasks[1].task.actualFinish || schedule.tasks[1].task.baselineStart ||
                 schedule.tasks[2].task.actualFinish);
    EXPECT_EQ(schedule.tasks[2].task.actualStart, siteTime(2027, 3, 8, 8h));
    EXPECT_THAT(schedule.warnings, ElementsAre(HasSubstr("plan.csv: row 5: the actual date of task 'Late'")));
}

TEST_F(CsvSchedule, ASummaryTakesItsBlankDatesFromItsChildren)
{
    const std::string text =
        "id,name,start,finish,parent\nA1,Slab,2027-03-01,2027-03-12,civil\nAll,,,,\nCivil,Civil works,,,All\n"
        "A2,Wall,2027-03-10,2027-04-02,Civil\nPipes,Pipes,2027-01-04,,All\nA3,Loop,2027-05-03,2027-05-04,Pipes\n";

    EXPECT_THAT(tasksIn(text), testing::IsSupersetOf({"All|All|01-04T08:00|05-04T17:00|build|summary",
                                                      "Civil|Civil works|03-01T08:00|04-02T17:00|build|summary",
                                                      "Pipes|Pipes|01-04T08:00|05-04T17:00|build|summary"}));
    EXPECT_EQ(read(text).tasks[0].parent, 2U);
}

TEST_F(CsvSchedule, AMilestoneHasOneDateOrNoLengthOrSaysSo)
{
    EXPECT_THAT(
        tasksIn("id,name,start,finish,type\n1,Go,2027-03-01,,\n2,Done,,2027-03-02,\n3,Hold,2027-03-03 10:00,2027-03-03 "
                "10:00,\n"
                "4,Said,2027-03-04,2027-03-04,Milestone\n5,Day,2027-03-05,2027-03-05,demo\n"),
        ElementsAre("1|Go|03-01T08:00|03-01T08:00|build|milestone", "2|Done|03-02T17:00|03-02T17:00|build|milestone",
                    "3|Hold|03-03T10:00|03-03T10:00|build|milestone", "4|Said|03-04T08:00|03-04T17:00|build|milestone",
                    "5|Day|03-05T08:00|03-05T17:00|demolish"));
}

TEST_F(CsvSchedule, PredecessorsHaveATypeAndALagInWorkingHours)
{
    for (const auto& [list, expected] : Pairs{{"A100", "1FS0 "},
                                              {"A100FS+2d; A-1SS-4h", "1FS16 2SS-4 "},
                                              {"a100 ff + 1 week, A-1", "1FF40 2FS0 "},
                                              {"A-1-1,5d", "2FS-12 "},
                                              {"A100+2,3SF", "1FS16 4SF0 "},
                                              {"PASS,PASSSS+30 mins", "3FS0 3SS0.5 "},
                                              {"A100;A100", "1FS0 "},
                                              {"-", ""}}) {
        std::string found;
        const SourceSchedule schedule =
            read(fmt::format("id,start,finish,predecessors\nZ,2027-03-01,,\"{}\"\nA100,2027-03-01,,\nA-1,2027-03-01,,"
                             "\nPASS,2027-03-01,,\n3,2027-03-01,,\n",
                             list));
        for (const SourceDependency& link : schedule.dependencies) {
            EXPECT_EQ(link.successor, 0U);
            found += fmt::format("{}{}{} ", link.predecessor, wordFor(link.type), link.lagHours);
        }
        EXPECT_EQ(found, expected) << list;
    }
}

TEST_F(CsvSchedule, LookAlikeCharactersAndNumbersMeanWhatTheyShow)
{
    const SourceSchedule schedule = read("id,name,start\u00A0date,finish,type,objects,parent,predecessors\n"
                                         "1,Civil,,,,,,\n2,Shed,２０２７-03-01,,ｄｅｍｏ,Old\u00A0shed,1.0,\n"
                                         "3,Slab,2027-03-02,,,,１,２；1.0\n");

    EXPECT_EQ(schedule.tasks[1].task.start, siteTime(2027, 3, 1, 8h));
    EXPECT_EQ(schedule.tasks[1].task.kind, LinkKind::Demolish);
    EXPECT_THAT(schedule.tasks[1].objectPatterns, ElementsAre("Old shed"));
    EXPECT_EQ(schedule.tasks[1].parent, 0U);
    EXPECT_EQ(schedule.tasks[2].parent, 0U);
    EXPECT_EQ(schedule.dependencies.size(), 2U);
}

TEST_F(CsvSchedule, WhatIsMissingOrSkippedIsPointedOut)
{
    EXPECT_THAT(read("id,Vorgang,start,finish\n" + slab).warnings, ElementsAre(HasSubstr("named by their ids")));
    EXPECT_THAT(read(header + "Civil works\n" + slab).warnings,
                ElementsAre(HasSubstr("row 2: 'Civil works' has no dates")));
    EXPECT_THAT(refusalOf(header + "A1,Sl\0ab,2027-03-01,\n"s), HasSubstr("line 2: holds a zero byte"));
}

TEST_F(CsvSchedule, ALegacyEncodingNeedsTheFlagButOnlyForWhatIsKept)
{
    const std::string text = header + "A1,\xCF\xEB\xE8\xF2\xE0,2027-03-01,2027-03-12\n";

    EXPECT_EQ(read(text, {.encoding = "windows-1251"}).tasks[0].task.name, "Плита");
    EXPECT_THAT(read(text).warnings, ElementsAre(AllOf(HasSubstr("row 2, column 'name'"), HasSubstr("--encoding"))));
    EXPECT_THAT(read("Caf\xE9 plan\n" + header + slab).warnings, IsEmpty());
    EXPECT_EQ(read("\xEF\xBB\xBF" + header + "A1,Плита,2027-03-01,\n", {.encoding = "GBK"}).tasks[0].task.name,
              "Плита");
}

TEST_F(CsvSchedule, AFaultyRowIsNamedWithItsColumnAndValue)
{
    const std::string top = "id,name,start,finish,type,parent,predecessors\nA1,Slab,2027-03-01,2027-03-12,,,\n\n";
    for (const auto& [rows, message] :
         Pairs{{"a1,Wall,2027-03-01,2027-03-12,,,\n", "row 4, column 'id': 'a1' is already used in row 2"},
               {",Wall,2027-03-01,2027-03-12,,,\n", "row 4, column 'id': is empty"},
               {"A2,Wall,2027-13-22,2027-03-12,,,\n", "row 4, column 'start': '2027-13-22' is not a date"},
               {"A2,Wall,2027-03-12,2027-03-11,,,\n",
                "row 4, column 'finish': task 'Wall' finishes (2027-03-11T17:00:00) before"},
               {"A2,Wall,,,,,\n", "row 4, column 'start': task 'Wall' has no dates"},
               {"A2,Wall,2027-03-01,,paint,,\n", "row 4, column 'type': 'paint' is not a type"},
               {"A2,Wall,2027-03-01,,,B,\n", "row 4, column 'parent': 'B' is not the id of a task"},
               {"A2,Wall,2027-03-01,,,A3,\nA3,Roof,2027-03-01,,,A2,\n",
                "row 4, column 'parent': 'A3' puts task 'A2' inside itself"},
               {"A2,Wall,2027-03-01,,,,A1;A9\n", "row 4, column 'predecessors': 'A9' is not the id"},
               {"A2,Wall,2027-03-01,,,,A1-2\n", "row 4, column 'predecessors': 'A1-2' is not the id"},
               {"A2,Wall,2027-03-01,,,,A2\n", "row 4, column 'predecessors': 'A2' makes the task its own predecessor"},
               {"A2,Wall,2027-03-01,,,,A1,A1\n", "row 4: has 8 cells, but the header has 7"},
               {"A2,\"Wall,2027-03-01,,,,\nA3,Roof,2027-03-01,,,,\n",
                "row 4: a quote (\") opens here and is never closed"},
               {"A2,\"Wall,2027-03-01,,,,\nA3,\"Roof\",2027-03-01,,,,\n",
                "row 4: a quote (\") opens here and is never closed"},
               {"A2,Wall,2027-03-01", "row 4: the file ends in the middle of this row"},
               {"A2", "row 4: the file ends in the middle of this row"}}) {
        EXPECT_THAT(refusalOf(top + rows), HasSubstr("plan.csv: "s + message));
    }
    EXPECT_THAT(refusalOf(header + slab + "A2,Wall,2027-03-01,2027-03-12\nA3,Roof,2027-03-01,2027-04-1"),
                HasSubstr("row 4: the file ends in the middle"));
}

TEST_F(CsvSchedule, AFileThatIsNoScheduleIsRefusedWithWhatIsMissing)
{
    EXPECT_THAT(refusalOf(""), HasSubstr("plan.csv: the file is empty"));
    EXPECT_THAT(refusalOf("\xEF\xBB\xBF\r\n"), HasSubstr("plan.csv: the file is empty"));
    EXPECT_THAT(refusalOf(header), HasSubstr("has no tasks"));
    EXPECT_THAT(refusalOf(slab), HasSubstr("needs a header row"));
    EXPECT_THAT(refusalOf(",,,\n"), HasSubstr("needs a header row"));
    EXPECT_THAT(refusalOf("id,name,start,duration\n"), HasSubstr("row 1: no column is called 'finish'"));
    EXPECT_THAT(refusalOf("id,name,start,finish,Start\n"), HasSubstr("columns 3 and 5 are both called 'start'"));
    EXPECT_THAT(refusalOf("PK\3\4\0\0"s), HasSubstr("is damaged or cut short"));
    EXPECT_THAT(refusalOf("MM\0\0\0\0"s), HasSubstr("is not a text file"));
}

TEST_F(CsvSchedule, InputPastALimitIsRefused)
{
    std::string deep = "id,start,finish,parent\n0,2027-03-01,,\n";
    for (int level = 1; level <= 101; ++level) {
        deep += fmt::format("{},2027-03-01,,{}\n", level, level - 1);
    }
    EXPECT_THAT(refusalOf(deep), HasSubstr("row 103, column 'parent': the task lies more than 100 levels deep"));
    EXPECT_THAT(refusalOf(header + std::string(16384, ',') + "x\n"), HasSubstr("row 2: has more than 16,384 columns"));
    EXPECT_THAT(refusalOf(header + std::string(100'001, 'x') + "\n"), HasSubstr("row 2: has a cell of more than"));
    std::filesystem::resize_file(folder / "plan.csv", 200'000'001);
    EXPECT_THAT(errorFrom([&] { readSourceFile(folder / "plan.csv", {}); }), HasSubstr("is larger than 200 MB"));
}

TEST_F(CsvSchedule, ADamagedFileGivesASoundScheduleOrAMessage)
{
    const std::string sound =
        "id,name,start,finish,parent,predecessors\nS,Civil,,,,\nA1,\"Slab, north\",1-Mar-27 8:00 AM,12/3/27,S,\n"
        "A2,Wall,15/3/27,2027-04-02T17:00:00,S,A1FS+2d\n";
    const std::string likely = ",;\"\n:-+/ 019AS\xC3";
    std::mt19937 random(2027);
    for (int trial = 0; trial < 1000; ++trial) {
        std::string damaged = sound.substr(0, trial % 4 == 0 ? 1 + random() % sound.size() : sound.size());
        for (int flip = 0; flip < trial % 3; ++flip) {
            damaged[random() % damaged.size()] = likely[random() % likely.size()];
        }
        try {
            for (const SourceTask& entry : read(damaged).tasks) {
                EXPECT_LE(entry.task.start, entry.task.finish) << damaged;
                EXPECT_NE(entry.task.code, "") << damaged;
            }
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), HasSubstr("plan.csv: ")) << damaged;
        }
    }
}

TEST(SourceFile, WhatCannotBeReadIsRefusedWithWhatToDoInstead)
{
    const ScratchFolder folder;
    const auto refusalOf = [](const std::filesystem::path& file) {
        return errorFrom([&] { readSourceFile(file, {}); });
    };

    EXPECT_THAT(refusalOf(folder.write("plan.XLS", "x")),
                AllOf(HasSubstr("plan.XLS: "), HasSubstr("save the workbook as XLSX")));
    EXPECT_THAT(refusalOf(folder.write("plan.mpp", "x")), HasSubstr("choose Save As and the type XML"));
    EXPECT_THAT(refusalOf(folder.write("plan.pp", "x")), HasSubstr("export XER or Microsoft Project XML"));
    EXPECT_THAT(refusalOf(folder.write("plant.nwd", "x")), AllOf(HasSubstr("Navisworks"), HasSubstr(".3ds")));
    EXPECT_THAT(refusalOf(folder.write("notes", "x")), HasSubstr("Gantry reads models"));
    EXPECT_THAT(refusalOf(folder / "absent.3ds"), HasSubstr("absent.3ds: there is no such file"));
    EXPECT_THAT(refusalOf(folder.path()), HasSubstr("is a folder"));
#ifndef _WIN32
    EXPECT_THAT(refusalOf(folder.write("caf\xE9.3ds", "x")), HasSubstr("caf\uFFFD.3ds: its name"));
#endif
    EXPECT_THAT(modelExtensions(), testing::Contains("3ds"));
    EXPECT_THAT(scheduleExtensions(), testing::Contains("csv"));
}

} // namespace
} // namespace gantry
