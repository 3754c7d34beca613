#include "tests/app/exchange/schedule_file.h"

namespace gantry {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Xer : public ScheduleFile {
protected:
    Xer() : ScheduleFile("plan.xer") {}

    /// Written with ¦ for a tab. Every internal key starts with 77.
    const std::string plan = replaced(R"(ERMHDR¦19.12¦2027-03-10¦Project¦admin
%T¦PROJECT
%F¦proj_id¦proj_short_name¦clndr_id¦sum_base_proj_id¦orig_proj_id¦last_recalc_date¦export_flag
%R¦7701¦UNIT1¦7710¦¦¦2027-03-10 08:00¦Y
%T¦CALENDAR
%F¦clndr_id¦clndr_name¦base_clndr_id¦clndr_data
%R¦7710¦Site¦¦(0||CalendarData()((0||DaysOfWeek()((0||1()())(0||2()((0||0(s|08:00|f|16:00)())))(0||3()((0||0(f|16:00|s|8:00)())))(0||4()())(0||5()())(0||6()())(0||7()())))(0||Exceptions()((0||0(d|46472)())(0||1(d|46473)())(0||2(d|46475)())))))
%R¦7711¦Nights¦7710¦(0||CalendarData()(  (0||DaysOfWeek()((0||2()((0||1(s|22:00|f|00:00)())(0||0(s|00:00|f|06:00)())))))(0||Exceptions()((0||0(d|46475)((0||0(s|6:00 PM|f|11:00 PM)())))))))
%R¦7712¦Unused¦¦nonsense
%T¦PROJWBS
%F¦wbs_id¦proj_id¦seq_num¦proj_node_flag¦wbs_short_name¦wbs_name¦parent_wbs_id
%R¦7720¦7701¦1¦Y¦UNIT1¦Unit 1¦779
%R¦7723¦7701¦10¦N¦1¦Foundations¦7721
%R¦7721¦7701¦10¦N¦CIV¦Civil works¦7720
%R¦7722¦7701¦20¦N¦MEC¦Nothing yet¦7720
%T¦ACTVTYPE
%F¦actv_code_type_id¦actv_code_type¦proj_id¦actv_code_type_scope
%R¦7731¦Area¦7701¦AS_Project
%R¦7730¦Area¦¦AS_Global
%T¦ACTVCODE
%F¦actv_code_id¦actv_code_type_id¦actv_code_name¦short_name
%R¦7740¦7730¦Reactor building¦RB
%R¦7741¦7731¦¦North
%T¦UDFTYPE
%F¦udf_type_id¦table_name¦udf_type_name¦udf_type_label
%R¦7750¦TASK¦user_field_1¦Volume
%R¦7751¦PROJWBS¦user_field_2¦Owner
%T¦TASK
%F¦task_id¦proj_id¦wbs_id¦clndr_id¦task_type¦complete_pct_type¦phys_complete_pct¦task_code¦task_name¦target_drtn_hr_cnt¦remain_drtn_hr_cnt¦act_start_date¦act_end_date¦restart_date¦reend_date¦target_start_date¦target_end_date
%R¦7761¦7701¦7723¦7711¦TT_Task¦CP_Phys¦0¦A110¦6"" pipe¦40¦40¦¦¦2027-03-22 08:00¦2027-03-26 17:00¦2027-03-15 08:00¦2027-03-19 17:00
%R¦7760¦7701¦7723¦7710¦TT_Task¦CP_Drtn¦0¦A100¦Slab¦80¦60¦2027-03-08 08:00¦¦2027-03-10 08:00¦2027-03-19 17:00¦2027-03-01 08:00¦2027-03-12 17:00
%R¦7762¦7701¦7720¦¦TT_FinMile¦CP_Drtn¦0¦M1¦Handover¦0¦0¦¦¦2027-03-29 08:00¦2027-03-26 17:00¦¦
%T¦TASKPRED
%F¦task_id¦pred_task_id¦pred_type¦lag_hr_cnt
%R¦7761¦7760¦PR_SS¦-4,5
%R¦7762¦7761¦PR_FF¦0
%T¦TASKACTV
%F¦task_id¦actv_code_id
%R¦7760¦7740
%R¦7760¦7741
%T¦UDFVALUE
%F¦udf_type_id¦fk_id¦udf_number¦udf_text
%R¦7750¦7760¦120.500000¦
%R¦7751¦7760¦¦of a WBS element with the same key
%E
)",
                                      "¦", "\t");

    /// With a second project, which has an activity A100 from 1 to 5 February.
    std::string withProject(const std::string& row) const
    {
        return replaced(replaced(plan, "%T\tCALENDAR", replaced(row, "¦", "\t") + "\n%T\tCALENDAR"), "%T\tTASKPRED",
                        "%R\t7769\t7702\t\t\tTT_Task\t\t\tA100\tOther\t\t\t\t\t\t\t2027-02-01 08:00\t2027-02-05 17:00\n"
                        "%T\tTASKPRED");
    }
};

TEST_F(Xer, TheWbsBecomesSummariesThatSpanTheirActivities)
{
    const SourceSchedule schedule = read(plan);

    EXPECT_THAT(tasksOf(schedule), ElementsAre("M1|Handover|03-26T17:00|03-26T17:00|milestone",
                                               "CIV|Civil works|03-08T08:00|03-26T17:00|summary",
                                               "CIV.1|Foundations|03-08T08:00|03-26T17:00|in CIV|summary",
                                               "A100|Slab|03-08T08:00|03-19T17:00|in CIV.1",
                                               "A110|6\" pipe|03-22T08:00|03-26T17:00|in CIV.1"));
    EXPECT_THAT(dependenciesOf(schedule), ElementsAre("A100 SS A110 -4.5", "A110 FF M1 0"));
    EXPECT_EQ(schedule.dataDate, siteTime(2027, 3, 10, 8h));
    EXPECT_THAT(schedule.warnings, IsEmpty());
    EXPECT_FALSE(schedule.hasPatterns || schedule.hasKinds || schedule.hasGuids);
}

TEST_F(Xer, AnActivityUnderWayRunsFromItsActualStartToItsRemainingFinishAndHasNoBaseline)
{
    const SourceTask slab = entryOf(read(plan), "A100");

    EXPECT_EQ(slab.task.period(), (Period{siteTime(2027, 3, 8, 8h), siteTime(2027, 3, 19, 17h)}));
    EXPECT_EQ(slab.task.actualStart, siteTime(2027, 3, 8, 8h));
    EXPECT_FALSE(slab.task.actualFinish || slab.task.baselineStart || slab.task.baselineFinish);
    EXPECT_EQ(slab.planned, (Period{siteTime(2027, 3, 1, 8h), siteTime(2027, 3, 12, 17h)}));
    EXPECT_EQ(slab.task.percentComplete, 25);
}

TEST_F(Xer, CodesAndUserFieldsArePropertiesUnderTheNamesThatPeopleSee)
{
    EXPECT_EQ(entryOf(read(plan), "A100").task.properties, Properties({{"Area", "RB"},
                                                                       {"Area Description", "Reactor building"},
                                                                       {"Area (Project)", "North"},
                                                                       {"Volume", "120.5"},
                                                                       {"WBS Code", "CIV.1"},
                                                                       {"WBS Name", "Foundations"}}));
}

TEST_F(Xer, ACalendarHasWhatItInheritsAndOnlyThoseInUseAreKept)
{
    const SourceSchedule schedule = read(plan);

    EXPECT_EQ(schedule.calendars.size(), 2U);
    EXPECT_EQ(hoursOf(schedule, "M1"), "Mon-Tue 08:00-16:00; Wed-Sun off; 2027-03-26..2027-03-27 off; 2027-03-29 off");
    EXPECT_EQ(hoursOf(schedule, "A110"), "Mon 00:00-06:00 22:00-24:00; Tue 08:00-16:00; Wed-Sun off; "
                                         "2027-03-26..2027-03-27 off; 2027-03-29 18:00-23:00");
}

TEST_F(Xer, ACalendarWithNoDataHasPrimaverasEightHourDay)
{
    const std::string empty = replaced(replaced(plan, "nonsense", "(0||()())"), "7723\t7711", "7723\t7712");

    EXPECT_EQ(hoursOf(read(empty), "A110"), "Mon-Fri 08:00-16:00; Sat-Sun off");
}

TEST_F(Xer, ACalendarThatCannotBeReadIsNamedAndLeftOut)
{
    for (const std::string& damaged :
         {replaced(plan, "s|22:00", "s|25:00"), replaced(plan, "(  (0||Days", "(0||Days"),
          replaced(plan, "(  (0||Days", replaced(std::string(5000, 'x'), "x", "((0||a()"))}) {
        const SourceSchedule schedule = read(damaged);
        EXPECT_THAT(schedule.warnings, ElementsAre(HasSubstr("plan.xer: line 8, column 'clndr_data': ")));
        EXPECT_FALSE(entryOf(schedule, "A110").calendar);
    }
}

TEST_F(Xer, ALooselyWrittenDateIsReadAndAnImpossibleOneIsRefused)
{
    EXPECT_EQ(entryOf(read(replaced(plan, "2027-03-22 08:00", "2027-3-22 08:00")), "A110").task.start,
              siteTime(2027, 3, 22, 8h));
    EXPECT_THAT(refusalOf(replaced(plan, "2027-03-22 08:00", "2027-13-22 08:00")),
                HasSubstr("plan.xer: line 30, column 'restart_date': '2027-13-22 08:00' is not a date"));
}

TEST_F(Xer, AnUndeclaredEncodingIsRightWithTheFlagAndWithoutItTheFlagIsNamed)
{
    const std::string legacy = replaced(plan, "Slab", "\xCF\xEB\xE8\xF2\xE0");

    EXPECT_EQ(entryOf(read(legacy, {.encoding = "windows-1251"}), "A100").task.name, "Плита");
    EXPECT_THAT(read(legacy).warnings, ElementsAre(AllOf(HasSubstr("line 31"), HasSubstr("--encoding"))));
    EXPECT_THAT(read(replaced(plan, "Unused", "Caf\xE9\0"s)).warnings, IsEmpty());
}

TEST_F(Xer, TheSameFileWithOtherInternalKeysAndAnotherProjectIdChangesNothing)
{
    Project project = projectOf(read(plan));
    const Project before = project;

    importSchedule(project, "", read(replaced(replaced(plan, "\t77", "\t5"), "UNIT1", "UNIT1-W12")));

    EXPECT_TRUE(project == before);
}

TEST_F(Xer, HoweverItIsSavedAgainItGivesTheSameTasks)
{
    std::string spreadsheet = replaced(replaced(plan, "\n", "\t\t\r\n"), "\t6\"\" pipe\t", "\t\"6\"\" pipe\"\t");
    for (int day = 1; day <= 31; ++day) {
        replaceAll(spreadsheet, fmt::format("2027-03-{:02} ", day), fmt::format("{}/03/2027 ", day));
    }
    for (const std::string& saved :
         {spreadsheet, "\uFEFF" + replaced(plan, "\n", "\r"), replaced(plan, "%E\n", "\n\n%E"),
          replaced(plan, "of a WBS element", "of a WBS\nelement")}) {
        EXPECT_EQ(tasksOf(read(saved)), tasksOf(read(plan))) << saved;
    }
    EXPECT_EQ(tasksOf(readSourceFile(folder.write("plan.txt", plan), {}).schedule.value()), tasksOf(read(plan)));
}

TEST_F(Xer, AFileWithSeveralProjectsAsksWhich)
{
    const std::string two = withProject("%R¦7702¦UNIT2¦¦¦¦¦Y");

    EXPECT_THAT(
        refusalOf(two),
        HasSubstr("holds 2 projects; choose one with --project: 'UNIT1' ('Unit 1', 3 tasks), 'UNIT2' (1 task)"));
    EXPECT_THAT(preview(two).projects, ElementsAre(ProjectChoice{"UNIT1", "Unit 1", 3}, ProjectChoice{"UNIT2", "", 1}));
    EXPECT_THAT(tasksOf(read(two, {.project = "unit2"})), ElementsAre("A100|Other|02-01T08:00|02-05T17:00"));
    EXPECT_EQ(tasksOf(read(two, {.project = "Unit 1"})), tasksOf(read(plan)));
    EXPECT_THAT(refusalOf(two, {.project = "UNIT3"}), AllOf(HasSubstr("'UNIT3' is not"), HasSubstr("'UNIT2'")));
}

TEST_F(Xer, StubsOfOtherProjectsAreLeftOutWithTheirLinks)
{
    const SourceSchedule schedule =
        read(replaced(withProject("%R¦7702¦UNIT2¦¦¦¦¦"), "7762\t7761\tPR", "7762\t7769\tPR"));

    EXPECT_EQ(tasksOf(schedule), tasksOf(read(plan)));
    EXPECT_THAT(schedule.warnings, ElementsAre(HasSubstr("left out 1 dependency on activities outside this project")));
}

TEST_F(Xer, OnlyTheAssignedBaselineProjectGivesBaselineDates)
{
    const std::string unassigned = withProject("%R¦7702¦UNIT1 - B1¦¦¦7701¦¦Y");
    const SourceSchedule schedule = read(replaced(unassigned, "UNIT1\t7710\t", "UNIT1\t7710\t7702"));

    EXPECT_EQ(tasksOf(schedule), tasksOf(read(plan)));
    EXPECT_EQ(entryOf(schedule, "A100").task.baselineStart, siteTime(2027, 2, 1, 8h));
    EXPECT_EQ(entryOf(schedule, "CIV").task.baselineFinish, siteTime(2027, 2, 5, 17h));
    EXPECT_FALSE(entryOf(schedule, "A110").task.baselineStart);
    EXPECT_FALSE(entryOf(read(unassigned), "A100").task.baselineStart);
}

TEST_F(Xer, ProgressThatWasNotRescheduledKeepsThePlannedLength)
{
    const SourceSchedule schedule = read(replaced(plan, "60\t2027-03-08", "60\t2027-04-01"));

    EXPECT_EQ(entryOf(schedule, "A100").task.finish, siteTime(2027, 4, 12, 17h));
    EXPECT_THAT(schedule.warnings, ElementsAre(HasSubstr("line 31: task 'A100' finishes")));
}

TEST_F(Xer, AWbsCodeThatIsAlsoAnActivityIdGivesWay)
{
    EXPECT_TRUE(entryOf(read(replaced(plan, "\tCIV\t", "\tM1\t")), "WBS M1").task.summary);
}

TEST_F(Xer, AFaultIsNamedWithItsLine)
{
    for (const auto& [from, to, message] : std::initializer_list<std::array<const char*, 3>>{
             {"%E\n", "", "line 44: the file ends without its end mark"},
             {"%E\n", "%E\nERMHDR\n%R\t1\n%E", "line 45: the file goes on after its end mark"},
             {"ERMHDR", "id,name", "line 1: is not an XER file"},
             {"A110", "a100", "line 30: the id 'a100' is already used at line 31"},
             {"\tA110\t", "\t\t", "line 30: the task has no id"},
             {"%R\t7761\t7701", "%R\t7760\t7701", "line 30: two activities have the internal number '7760'"},
             {"%R\t7761\t7701", "%R\t7761\t7709", "line 30, column 'proj_id': '7709' is not a project"},
             {"\tSlab\t", "\tSlab\tnorth\t", "line 31: has more cells than its table has fields"},
             {"%R\t7761\t7701", "%X\t7761\t7701", "line 30: '%X 7761"},
             {"PR_SS", "PR_XX", "line 35, column 'pred_type': 'PR_XX' is not"},
             {"-4,5", "soon", "line 35, column 'lag_hr_cnt': 'soon' is not a number"},
             {"-4,5", "1e300", "line 35, column 'lag_hr_cnt': '1e300' is too long"},
             {"2027-03-29 08:00\t2027-03-26 17:00", "\t", "line 32: activity 'M1' has no dates"},
             {"Civil works\t7720", "Civil works\t7723", "line 13: the WBS element 'Foundations' lies inside itself"},
             {"%T\tTASK\n", "%T\tTASKS\n", "holds no tasks"}}) {
        EXPECT_THAT(refusalOf(replaced(plan, from, to)), HasSubstr("plan.xer: "s + message));
    }
}

TEST_F(Xer, InputPastALimitIsRefused)
{
    std::string chain;
    for (int level = 0; level < 101; ++level) {
        chain += fmt::format("%R\t{}\t7701\t1\tN\tW\tLevel\t{}\n", level, level + 1);
    }
    EXPECT_THAT(refusalOf(replaced(replaced(plan, "%T\tACTVTYPE", chain + "%T\tACTVTYPE"), "works\t7720", "works\t0")),
                HasSubstr("more than 100 levels deep"));
    EXPECT_THAT(refusalOf(replaced(plan, "Slab", std::string(100'001, 'x'))), HasSubstr("more than 100,000 bytes"));
    EXPECT_THAT(
        refusalOf(replaced(plan, "%T\tTASKPRED", replaced(std::string(1'000'000, 'x'), "x", "%R\n") + "%T\tTASKPRED")),
        HasSubstr("more than 1,000,000 tasks"));
    std::filesystem::resize_file(folder / "plan.xer", 500'000'001);
    EXPECT_THAT(errorFrom([&] { readSourceFile(folder / "plan.xer", {}); }), HasSubstr("is larger than 500 MB"));
}

TEST_F(Xer, ADamagedFileGivesASoundScheduleOrAMessage)
{
    expectSoundWhenDamaged(plan);
}

class PrimaveraXml : public ScheduleFile {
protected:
    PrimaveraXml() : ScheduleFile("plan.xml") {}

    const std::string plan = R"(<?xml version="1.0" encoding="utf-8"?>
<APIBusinessObjects xmlns="http://xmlns.oracle.com/Primavera/P6/V19.12/API/BusinessObjects">
<UDFType><ObjectId>5</ObjectId><SubjectArea>Activity</SubjectArea><Title>Delivery</Title></UDFType>
<ActivityCodeType><Name>Area</Name><ObjectId>6</ObjectId><Scope>Global</Scope></ActivityCodeType>
<ActivityCode><CodeTypeObjectId>6</CodeTypeObjectId><CodeValue>RB</CodeValue><ObjectId>7</ObjectId></ActivityCode>
<Calendar><Name>Site</Name><ObjectId>8</ObjectId><StandardWorkWeek>
<StandardWorkHours><DayOfWeek>Monday</DayOfWeek><WorkTime><Start>00:00:00</Start><Finish>23:59:00</Finish></WorkTime></StandardWorkHours>
<StandardWorkHours><DayOfWeek>Tuesday</DayOfWeek><WorkTime/></StandardWorkHours></StandardWorkWeek>
<HolidayOrExceptions><HolidayOrException><Date>2027-03-27T00:00:00</Date><WorkTime><Start>08:00:00</Start><Finish>11:59:00</Finish></WorkTime></HolidayOrException></HolidayOrExceptions></Calendar>
<Project><CurrentBaselineProjectObjectId>2</CurrentBaselineProjectObjectId><DataDate>2027-03-10T08:00:00</DataDate><Id>UNIT1</Id><ObjectId>1</ObjectId>
<WBS><Code>CIV</Code><Name>Civil &amp; <![CDATA[<marine>]]></Name><ObjectId>10</ObjectId></WBS>
<Activity><ActualStartDate>2027-03-08T08:00:00</ActualStartDate><CalendarObjectId>8</CalendarObjectId><Id>A100</Id><Name>Slab</Name>
<ObjectId>20</ObjectId><PercentComplete>0,25</PercentComplete><PlannedFinishDate>2027-03-12T17:00:00</PlannedFinishDate>
<PlannedStartDate>2027-03-01T08:00:00</PlannedStartDate><RemainingEarlyFinishDate>2027-03-19T17:00:00</RemainingEarlyFinishDate>
<WBSObjectId>10</WBSObjectId><Code><TypeObjectId>6</TypeObjectId><ValueObjectId>7</ValueObjectId></Code>
<UDF><TypeObjectId>5</TypeObjectId><StartDateValue>2027-02-20T00:00:00</StartDateValue></UDF></Activity>
<Activity><Id>M1</Id><Name>Ready</Name><ObjectId>21</ObjectId><FinishDate>2027-03-23T17:00:00</FinishDate><Type>Finish Milestone</Type></Activity>
<Relationship><Lag>16</Lag><PredecessorActivityObjectId>20</PredecessorActivityObjectId><SuccessorActivityObjectId>21</SuccessorActivityObjectId><Type>Finish to Finish</Type></Relationship>
</Project>
<BaselineProject><Id>UNIT1 - B1</Id><ObjectId>2</ObjectId><Activity><Id>A100</Id><ObjectId>30</ObjectId>
<PlannedFinishDate>2027-02-12T17:00:00</PlannedFinishDate><PlannedStartDate>2027-02-01T08:00:00</PlannedStartDate></Activity></BaselineProject>
</APIBusinessObjects>
)";
};

TEST_F(PrimaveraXml, EverythingThatAnXerHoldsIsKept)
{
    const SourceSchedule schedule = read(plan);
    const Task& slab = entryOf(schedule, "A100").task;

    EXPECT_THAT(tasksOf(schedule), ElementsAre("M1|Ready|03-23T17:00|03-23T17:00|milestone",
                                               "CIV|Civil & <marine>|03-08T08:00|03-19T17:00|summary",
                                               "A100|Slab|03-08T08:00|03-19T17:00|in CIV"));
    EXPECT_THAT(dependenciesOf(schedule), ElementsAre("A100 FF M1 16"));
    EXPECT_EQ(hoursOf(schedule, "A100"),
              "Mon 00:00-24:00; Tue off; Wed-Fri 08:00-12:00 13:00-17:00; Sat-Sun off; 2027-03-27 08:00-12:00");
    EXPECT_EQ(slab.percentComplete, 25);
    EXPECT_EQ(slab.baselineStart, siteTime(2027, 2, 1, 8h));
    EXPECT_EQ(slab.properties.find("Area"), "RB");
    EXPECT_EQ(slab.properties.find("Delivery"), "2027-02-20");
    EXPECT_EQ(schedule.dataDate, siteTime(2027, 3, 10, 8h));
    EXPECT_THAT(schedule.warnings, IsEmpty());
}

TEST_F(PrimaveraXml, WithNoBaselineAssignedThereIsNone)
{
    const std::string own = replaced(replaced(plan, "ProjectObjectId>2<", "ProjectObjectId><"), "<Name>Slab</Name>",
                                     "<BaselineStartDate>2027-03-01T08:00:00</BaselineStartDate>");

    EXPECT_FALSE(entryOf(read(own), "A100").task.baselineStart);
}

TEST_F(PrimaveraXml, ItIsKnownByItsRootWhateverItsNamePrefixOrEncoding)
{
    for (const char* name : {"plan.pmxml", "plan", "plan.xer", "plan.csv", "plan.mpp", "plan.3ds"}) {
        EXPECT_EQ(tasksOf(readSourceFile(folder.write(name, plan), {}).schedule.value()), tasksOf(read(plan))) << name;
    }
    std::string prefixed = plan;
    for (std::size_t at = prefixed.find('<'); at != std::string::npos; at = prefixed.find('<', at + 1)) {
        if (const std::size_t name = at + (prefixed[at + 1] == '/' ? 2 : 1); std::isupper(prefixed[name]) != 0) {
            prefixed.insert(name, "p6:");
        }
    }
    std::string wide = "\xFF\xFE";
    for (const char character : plan) {
        wide += {character, '\0'};
    }
    for (const std::string& saved :
         {prefixed, wide, replaced(plan, "utf-8", "utf-16"), "\n" + replaced(plan, "\n", "")}) {
        EXPECT_EQ(tasksOf(read(saved)), tasksOf(read(plan)));
    }
    const std::string legacy = replaced(replaced(plan, "utf-8", "windows-1251"), "Slab", "\xCF\xEB\xE8\xF2\xE0");
    EXPECT_EQ(entryOf(read(legacy, {.encoding = "GBK"}), "A100").task.name, "Плита");
}

TEST_F(PrimaveraXml, EntitiesAreNeverFollowed)
{
    folder.write("secret.txt", "classified");
    const auto withDoctype = [&](const std::string& doctype) {
        return replaced(replaced(plan, "?>", "?><!DOCTYPE a " + doctype + ">"), "Slab", "&x;");
    };

    EXPECT_THAT(refusalOf(withDoctype("[<!ENTITY x SYSTEM 'secret.txt'>]")),
                AllOf(HasSubstr("declares XML entities"), Not(HasSubstr("classified"))));
    EXPECT_EQ(entryOf(read(withDoctype("SYSTEM 'secret.txt'")), "A100").task.name, "&x;");
}

TEST_F(PrimaveraXml, AFaultIsNamedWithItsLineAndColumn)
{
    EXPECT_THAT(refusalOf(replaced(plan, "2027-03-08", "2027-13-08")),
                HasSubstr("plan.xml: line 12, column 11: <ActualStartDate> '2027-13-08T08:00:00' is not a date"));
    EXPECT_THAT(refusalOf(replaced(plan, ">16<", ">soon<")),
                HasSubstr("line 18, column 15: <Lag> 'soon' is not a number"));
    EXPECT_THAT(refusalOf(replaced(plan, "</WBS>", "</WSB>")),
                AllOf(HasSubstr("line 11, column "), HasSubstr("damaged")));
    EXPECT_THAT(refusalOf(plan.substr(0, plan.find("</Project>"))), HasSubstr("cut short"));
    EXPECT_THAT(refusalOf("<html><body/></html>"), HasSubstr("its root element is 'html'"));
}

TEST_F(PrimaveraXml, AReferenceToNoCharacterLeavesValidText)
{
    const SourceSchedule schedule = read(replaced(plan, "2027-02-20", "2027-&#xD800;02-20"));
    const std::string value(entryOf(schedule, "A100").task.properties.find("Delivery").value());

    EXPECT_EQ(value, decodeText(value, ""));
    EXPECT_THAT(value, testing::EndsWith("\uFFFD02-20"));
    EXPECT_THAT(schedule.warnings, ElementsAre(HasSubstr("is not UTF-8 text, as the file says it is")));
}

TEST_F(PrimaveraXml, DeepNestingDoesNoHarm)
{
    const std::string marks(300'000, 'x');

    EXPECT_EQ(
        tasksOf(read(replaced(plan, "<Id>M1", replaced(marks, "x", "<a>") + replaced(marks, "x", "</a>") + "<Id>M1"))),
        tasksOf(read(plan)));
}

TEST_F(PrimaveraXml, ADamagedFileGivesASoundScheduleOrAMessage)
{
    expectSoundWhenDamaged(plan);
}

class MsProjectXml : public ScheduleFile {
protected:
    MsProjectXml() : ScheduleFile("plan.xml") {}

    static std::string exception(const std::string& from, const std::string& to, const std::string& rule)
    {
        return fmt::format("<Exception><TimePeriod><FromDate>{}T00:00:00</FromDate><ToDate>{}T23:59:00</ToDate>"
                           "</TimePeriod>{}<DayWorking>0</DayWorking></Exception>",
                           from, to, rule);
    }

    const std::string plan = R"(<Project xmlns="http://schemas.microsoft.com/project">
<CalendarUID>1</CalendarUID><StatusDate>2027-03-10T17:00:00</StatusDate>
<OutlineCodes><OutlineCode><FieldID>96</FieldID><FieldName>Outline Code1</FieldName><Alias>Zone</Alias><Values>
<Value><ValueID>1</ValueID><ParentValueID>0</ParentValueID><Value>RB</Value></Value>
<Value><ValueID>2</ValueID><ParentValueID>1</ParentValueID><Value>L2</Value></Value></Values></OutlineCode></OutlineCodes>
<ExtendedAttributes><ExtendedAttribute><FieldID>31</FieldID><FieldName>Text1</FieldName><Alias>Trade</Alias></ExtendedAttribute>
<ExtendedAttribute><FieldID>52</FieldID><FieldName>Flag1</FieldName></ExtendedAttribute></ExtendedAttributes>
<Calendars><Calendar><UID>1</UID><Name>Standard</Name><IsBaseCalendar>1</IsBaseCalendar><Exceptions></Exceptions></Calendar>
<Calendar><UID>2</UID><Name>Six days</Name><BaseCalendarUID>1</BaseCalendarUID><WeekDays>
<WeekDay><DayType>7</DayType><DayWorking>1</DayWorking><WorkingTimes><WorkingTime><FromTime>07:00:00</FromTime><ToTime>13:00:00</ToTime></WorkingTime></WorkingTimes></WeekDay>
<WeekDay><DayType>0</DayType><DayWorking>0</DayWorking><TimePeriod><FromDate>2027-03-26T00:00:00</FromDate><ToDate>2027-03-29T23:59:00</ToDate></TimePeriod></WeekDay></WeekDays>
<WorkWeeks><WorkWeek><TimePeriod><FromDate>2027-04-05T00:00:00</FromDate><ToDate>2027-04-18T23:59:00</ToDate></TimePeriod><WeekDays>
<WeekDay><DayType>1</DayType><DayWorking>1</DayWorking><WorkingTimes><WorkingTime><FromTime>00:00:00</FromTime><ToTime>00:00:00</ToTime></WorkingTime></WorkingTimes></WeekDay></WeekDays></WorkWeek></WorkWeeks></Calendar></Calendars>
<Tasks><Task><UID>0</UID><Name>Whole</Name><OutlineLevel>0</OutlineLevel><Start>2027-03-01T08:00:00</Start><Summary>1</Summary></Task>
<Task><UID>7</UID><ID>1</ID><Name>Civil</Name><OutlineLevel>1</OutlineLevel><Start>2027-03-01T08:00:00</Start><Finish>2027-03-19T17:00:00</Finish><Summary>1</Summary></Task>
<Task><UID>3</UID><ID>2</ID><Name>Slab</Name><OutlineLevel>2</OutlineLevel><Start>2027-03-01T08:00:00</Start><Finish>2027-03-12T17:00:00</Finish>
<PercentComplete>40</PercentComplete><ActualStart>2027-03-01T08:00:00</ActualStart><CalendarUID>-1</CalendarUID>
<ExtendedAttribute><FieldID>31</FieldID><Value>Concrete</Value></ExtendedAttribute><ExtendedAttribute><FieldID>52</FieldID><Value>1</Value></ExtendedAttribute>
<OutlineCode><FieldID>96</FieldID><ValueID>2</ValueID></OutlineCode>
<Baseline><Number>0</Number><Start>2027-02-01T08:00:00</Start><Finish>2027-02-12T17:00:00</Finish></Baseline>
<Baseline><Number>1</Number><Start>2027-01-04T08:00:00</Start></Baseline></Task>
<Task><UID>8</UID><ID>3</ID><IsNull>1</IsNull></Task>
<Task><UID>4</UID><ID>4</ID><Name>Wall</Name><OutlineLevel>2</OutlineLevel><Start>2027-03-15T08:00:00</Start><Finish>2027-03-19T17:00:00</Finish><CalendarUID>2</CalendarUID>
<PredecessorLink><PredecessorUID>3</PredecessorUID><Type>1</Type><LinkLag>9600</LinkLag><LagFormat>7</LagFormat></PredecessorLink></Task>
<Task><UID>5</UID><ID>5</ID><Name>Ready</Name><Active>1</Active><OutlineLevel>1</OutlineLevel><Start>2027-03-19T17:00:00</Start><Finish>2027-03-19T17:00:00</Finish><Milestone>1</Milestone></Task>
</Tasks></Project>)";
};

TEST_F(MsProjectXml, TasksAreKnownByTheirUidAndKeepTheirOutlineProgressAndFields)
{
    const SourceSchedule schedule = read(plan);
    const Task& slab = entryOf(schedule, "3").task;

    EXPECT_THAT(tasksOf(schedule),
                ElementsAre("7|Civil|03-01T08:00|03-19T17:00|summary", "3|Slab|03-01T08:00|03-12T17:00|in 7",
                            "4|Wall|03-15T08:00|03-19T17:00|in 7", "5|Ready|03-19T17:00|03-19T17:00|milestone"));
    EXPECT_EQ(slab.properties, Properties({{"Trade", "Concrete"}, {"Flag1", "Yes"}, {"Zone", "RB.L2"}}));
    EXPECT_EQ(slab.percentComplete, 40);
    EXPECT_EQ(slab.actualStart, siteTime(2027, 3, 1, 8h));
    EXPECT_EQ(slab.baselineStart, siteTime(2027, 2, 1, 8h));
    EXPECT_FALSE(entryOf(schedule, "4").task.baselineStart);
    EXPECT_EQ(schedule.dataDate, siteTime(2027, 3, 10, 17h));
    EXPECT_THAT(schedule.warnings, IsEmpty());
}

TEST_F(MsProjectXml, EveryKindOfLagBecomesWorkingHours)
{
    // The slab takes 80 working hours and ends on a Friday at 17:00.
    for (const auto& [type, lag, format, expected] :
         std::initializer_list<std::tuple<int, int, int, const char*>>{{1, 9600, 7, "3 FS 4 16"},
                                                                       {3, -2400, 39, "3 SS 4 -4"},
                                                                       {0, 50, 19, "3 FF 4 40"},
                                                                       {2, 300, 3, "3 SF 4 0.5"},
                                                                       {1, 28800, 8, "3 FS 4 0"},
                                                                       {1, 43200, 8, "3 FS 4 8"}}) {
        const std::string link =
            fmt::format("<Type>{}</Type><LinkLag>{}</LinkLag><LagFormat>{}</LagFormat>", type, lag, format);
        EXPECT_THAT(
            dependenciesOf(read(replaced(plan, "<Type>1</Type><LinkLag>9600</LinkLag><LagFormat>7</LagFormat>", link))),
            ElementsAre(expected));
    }
}

TEST_F(MsProjectXml, ACalendarHasItsBasesDaysAndItsOwnWeeksAndExceptions)
{
    EXPECT_EQ(
        hoursOf(read(replaced(plan, "<Exceptions>", "<Exceptions>" + exception("2027-03-25", "2027-03-26", ""))), "4"),
        "Mon-Fri 08:00-12:00 13:00-17:00; Sat 07:00-13:00; Sun off; 2027-03-25..2027-03-29 off; "
        "2027-04-11 00:00-24:00; 2027-04-18 00:00-24:00");
}

TEST_F(MsProjectXml, ARecurringExceptionFallsOnlyOnItsDays)
{
    for (const auto& [last, rule, days] : std::initializer_list<std::array<const char*, 3>>{
             {"2028-12-31", "<Type>2</Type><Month>11</Month><MonthDay>25</MonthDay>", "2027-12-25 off; 2028-12-25 off"},
             {"2028-12-31", "<Type>3</Type><MonthItem>4</MonthItem><MonthPosition>4</MonthPosition><Month>4</Month>",
              "2027-05-31 off; 2028-05-29 off"},
             {"2027-06-30", "<Type>4</Type><Period>3</Period><MonthDay>31</MonthDay>",
              "2027-03-31 off; 2027-06-30 off"},
             {"2027-04-30", "<Type>5</Type><MonthItem>8</MonthItem><MonthPosition>1</MonthPosition>",
              "2027-03-12 off; 2027-04-09 off"},
             {"2027-03-21", "<Type>6</Type><Period>2</Period><DaysOfWeek>32</DaysOfWeek>",
              "2027-03-05 off; 2027-03-19 off"},
             {"2027-03-15", "<Type>7</Type><Period>10</Period>", "2027-03-01 off; 2027-03-11 off"}}) {
        EXPECT_EQ(
            hoursOf(read(replaced(plan, "<Exceptions>", "<Exceptions>" + exception("2027-03-01", last, rule))), "3"),
            "Mon-Fri 08:00-12:00 13:00-17:00; Sat-Sun off; "s + days);
    }
}

TEST_F(MsProjectXml, InactiveAndUndatedTasksAreLeftOutByName)
{
    EXPECT_THAT(read(replaced(plan, "<Active>1", "<Active>0")).warnings,
                ElementsAre(HasSubstr("line 25, column 1: task 'Ready' is inactive")));
    EXPECT_THAT(read(replaced(plan, "<IsNull>1</IsNull>", "<Name>Idea</Name><OutlineLevel>2</OutlineLevel>")).warnings,
                ElementsAre(HasSubstr("task 'Idea' has no dates")));
    EXPECT_THAT(refusalOf("<Project><Tasks/></Project>"), HasSubstr("holds no tasks"));
    EXPECT_THAT(refusalOf(replaced(plan, "<UID>4<", "<UID>3<")), HasSubstr("the id '3' is already used at line 16"));
}

TEST_F(MsProjectXml, ADamagedFileGivesASoundScheduleOrAMessage)
{
    expectSoundWhenDamaged(replaced(
        plan, "<Exceptions>",
        "<Exceptions>" +
            exception("2027-03-01", "2028-03-01",
                      "<Type>5</Type><Period>1</Period><MonthItem>8</MonthItem><MonthPosition>1</MonthPosition>")));
}

} // namespace
} // namespace gantry
