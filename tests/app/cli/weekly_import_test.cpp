#include "tests/app/cli/program.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Box wallBox{{10, 0, 0}, {11, 10, 3}};
const Box slabBox{{0, 0, -1}, {20, 10, 0}};
const Box shedBox{{16, 0, 0}, {20, 2, 2}};

/// Two activities under one WBS node. Every internal key is counted from `keys`.
std::string xer(int keys, const std::string& project = "UNIT3")
{
    return fmt::format(
        "ERMHDR\t19.12\t2027-03-01\tProject\tadmin\tadmin\tdb\tProject Management\tEUR\n"
        "%T\tPROJECT\n%F\tproj_id\tproj_short_name\n%R\t{0}\t{5}\n"
        "%T\tPROJWBS\n%F\twbs_id\tproj_id\tparent_wbs_id\tproj_node_flag\twbs_short_name\twbs_name\n"
        "%R\t{1}\t{0}\t\tY\tUNIT3\tUnit 3\n%R\t{2}\t{0}\t{1}\tN\tCIV\tCivil\n"
        "%T\tTASK\n%F\ttask_id\tproj_id\twbs_id\ttask_code\ttask_name\ttarget_start_date\ttarget_end_date\n"
        "%R\t{3}\t{0}\t{2}\tA100\tSlab\t2027-03-01 08:00\t2027-03-12 17:00\n"
        "%R\t{4}\t{0}\t{2}\tA110\tWall\t2027-03-15 08:00\t2027-03-26 17:00\n"
        "%T\tTASKPRED\n%F\ttask_pred_id\ttask_id\tpred_task_id\tpred_type\tlag_hr_cnt\n"
        "%R\t{0}\t{4}\t{3}\tPR_FS\t0\n%E\n",
        keys, keys + 1, keys + 2, keys + 3, keys + 4, project);
}

class WeeklyImport : public testing::Test {
protected:
    WeeklyImport() { import({model}); }

    Json import(Words words) const
    {
        words.insert(words.begin(), {"import", project});
        return askGantry(words);
    }

    static std::vector<std::string> warningsOf(const Json& result) { return result.at("warnings"); }
    Json objects(const std::string& filter) const
    {
        return askGantry({"objects", project, "--where", filter}).at("objects");
    }
    Json lowCorner(const std::string& filter) const { return objects(filter).at(0).at("bounds").at("min"); }
    Json revision() const { return askGantry({"info", project}).at("revision"); }

    ScratchFolder folder;
    const std::string project = folder / "plant.gantry";
    const std::string model = writeBoxes(folder, "site.3ds", {{"Slab", slabBox}, {"Wall", wallBox}, {"Shed", shedBox}});
};

TEST_F(WeeklyImport, ADryRunNamesEachDifferenceAndSaysHow)
{
    import({folder.write("plan.csv",
                         "id,name,start,finish\nA,Pour,2027-03-01,2027-03-05\nB,Cure,2027-03-08,2027-03-09\n")});
    const Words files{
        writeBoxes(folder, "site.3ds",
                   {{"Raft", slabBox}, {"Wall", {{12, 0, 0}, {13, 10, 3}}}, {"Tank", {{0, 0, 0}, {1, 1, 9}}}}),
        folder.write("plan.csv", "id,name,start,finish\nA,Pour,2027-03-01,2027-03-12\n"), "--dry-run"};

    EXPECT_EQ(
        runGantry({"import", project, files[0], files[1], files[2]}).output,
        "Added:\n  object Tank (site)\n"
        "Changed:\n  object Wall (site): moved 2 m\n  task A Pour: finish 2027-03-05 → 2027-03-12 (+7 d)\n"
        "Removed:\n  object Shed (site)\n  task B Cure\n"
        "Matched by a guess:\n  object Raft (site): renamed from 'Slab'; known by shape and place\n"
        "site.3ds: 3 objects, 36 triangles\nplan.csv: 1 task, 0 dependencies\n"
        "Linked to tasks: 0 of 3 objects; the rest stand from the first day\n"
        "Objects and tasks: 1 added, 3 changed (1 matched by a guess), 2 removed (a dry run, so nothing was saved)\n");
    EXPECT_EQ(import(files).at("differences").at(0),
              R"({"change":"changed","kind":"object","id":1,"name":"Raft","model":"site","guid":null,
                  "guess":"shape and place","how":["renamed from 'Slab'"]})"_json);
    EXPECT_EQ(revision(), 2);
}

TEST_F(WeeklyImport, ARememberedEncodingDoesNotGarbleAFileInUtf8)
{
    import({folder.write("plan.csv", "id,name,start,finish\nA,B\xE9ton,2027-03-01,2027-03-05\n"), "--encoding",
            "windows-1252"});
    EXPECT_EQ(import({folder.write("plan.csv", "id,name,start,finish\nA,Béton,2027-03-01,2027-03-05\n")}).at("changed"),
              0);
}

TEST_F(WeeklyImport, AGuidThatNoObjectHasIsWarnedOf)
{
    EXPECT_THAT(warningsOf(import(
                    {folder.write("plan.csv", "id,name,start,finish,guid\nA,Pour,2027-03-01,2027-03-05,gone\n")})),
                Contains(HasSubstr("1 GUID that no object has, starting with gone in task A")));
}

TEST_F(WeeklyImport, TheSameModelUnderANewNameIsWarnedOfUnlessItIsPlacedElsewhere)
{
    const std::string next = writeBoxes(folder, "site week 2.3ds", {{"Slab", slabBox}, {"Wall", wallBox}});
    EXPECT_THAT(warningsOf(import({next, "--dry-run"})),
                ElementsAre(AllOf(HasSubstr("already in the project"), HasSubstr("--name \"site\""))));
    EXPECT_THAT(warningsOf(import({next, "--at", "100,0,0"})), IsEmpty());
}

TEST_F(WeeklyImport, EachModelKeepsItsOwnUnitAndPlacement)
{
    const std::string pump = writeBoxes(folder, "pump.3ds", {{"Pump", {{0, 0, 0}, {2000, 1000, 1000}}}});
    import({pump, "--unit", "mm", "--at", "40,12,0", "--turn", "90"});
    const auto expectCorner = [&](const Vec3& corner) {
        const Json low = lowCorner("name=Pump");
        EXPECT_LT(glm::distance(Vec3(low[0].get<double>(), low[1].get<double>(), low[2].get<double>()), corner), 1e-6)
            << low;
    };
    expectCorner({39, 12, 0});
    import({pump, model});
    EXPECT_EQ(revision(), 2) << "the same files again change nothing";

    const Json listed =
        askGantry({"models", project, "--name", "PUMP", "--at=-5,0,2", "--rename", "feed pump"}).at("models").at(0);
    EXPECT_EQ(listed,
              R"({"name":"feed pump","file":"pump.3ds","objects":1,"linked":0,"unit":"mm","up":null,"encoding":null,
                          "map_conversion":false,"at":[-5,0,2],"turn":90,"deleted":[]})"_json);
    expectCorner({-6, 0, 2});
    EXPECT_EQ(import({pump, "--name", "feed pump", "--turn", "0"}).at("changed"), 1);
    expectCorner({-5, 0, 2});
    EXPECT_EQ(lowCorner("name=Wall"), Json({10, 0, 0}));

    EXPECT_EQ(askGantry({"models", project, "--name", "feed pump", "--remove"}).at("removed"), 1);
    EXPECT_EQ(askGantry({"models", project}).at("models").size(), 1U);
}

TEST_F(WeeklyImport, MistakesWithModelsAreExplainedAndChangeNothing)
{
    import({model, "--name", "copy", "--at", "50,0,0"});
    EXPECT_THAT(runGantry({"models", project, "--name", "steel", "--remove"}).errors,
                HasSubstr("the project has 'site', 'copy'"));
    EXPECT_THAT(runGantry({"models", project, "--name", "copy", "--rename", "SITE"}).errors, HasSubstr("already"));
    EXPECT_THAT(runGantry({"models", project, "--name", "copy", "--rename", " "}).errors, HasSubstr("empty"));
    EXPECT_EQ(runGantry({"models", project, "--remove"}).status, 2);
    EXPECT_EQ(runGantry({"models", project, "--name", "copy", "--remove", "--turn", "5"}).status, 2);
    EXPECT_NE(runGantry({"import", project, model, "--at", "1e9,0,0"}).status, 0);
    EXPECT_THAT(runGantry({"import", project, folder.write("plan.xer", xer(10)), "--turn", "5"}).errors,
                HasSubstr("only a model"));
    EXPECT_EQ(revision(), 2);
}

TEST_F(WeeklyImport, DeletedObjectsStayAwayUntilTheyAreRestored)
{
    askGantry({"edit", project, "--where", "name=Shed or name=Wall", "--delete"});
    EXPECT_EQ(import({model}).at("added"), 0);
    EXPECT_EQ(askGantry({"models", project}).at("models").at(0).at("deleted"), Json({"Wall", "Shed"}));

    EXPECT_THAT(warningsOf(import({model, "--restore", "Tank"})), ElementsAre(HasSubstr("no deleted object matches")));
    EXPECT_EQ(import({model, "--restore", "sh*"}).at("added"), 1);
    EXPECT_EQ(lowCorner("name=Shed"), Json({16, 0, 0}));
    EXPECT_THAT(objects("name=Wall"), IsEmpty());
}

TEST_F(WeeklyImport, ADumpWhoseInternalKeysHaveAllChangedIsTheSameSchedule)
{
    import({folder.write("week 1.xer", xer(100))});
    askGantry({"link", project, "--task", "A110", "--where", "name=Wall"});
    EXPECT_EQ(import({folder.write("week 2.xer", xer(101))}),
              R"({"added":0,"changed":0,"removed":0,"warnings":[]})"_json);
    EXPECT_EQ(objects("name=Wall").at(0).at("tasks"), Json({"A110"}));
}

TEST_F(WeeklyImport, HowAScheduleWasReadIsRememberedWhileItFits)
{
    const auto table = [&](const std::string& header, const std::string& finish) -> std::string {
        return folder.write("plan.csv", header + "\nA,\xcf\xeb\xe8\xf2\xe0,01/03/2027," + finish + "\n");
    };
    import({table("id,name,Anfang geplant,Zuletzt", "05/03/2027"), "--column", "Anfang geplant=start", "--column",
            "Zuletzt=finish", "--date-order", "dmy", "--encoding", "windows-1251"});
    import({table("id,name,Anfang geplant,Zuletzt", "08/03/2027")});
    const Json task = askGantry({"tasks", project}).at("tasks").at(0);
    EXPECT_EQ(task.at("name"), "Плита");
    EXPECT_EQ(task.at("finish"), "2027-03-08T17:00:00");
    EXPECT_EQ(import({table("id,name,start,finish", "09/03/2027")}).at("changed"), 1);

    import({folder.write("week 1.xer", xer(100, "UNIT3-W1")), "--name", "p6", "--project", "UNIT3-W1"});
    const Json next = import({folder.write("week 2.xer", xer(200, "UNIT3-W2")), "--name", "p6"});
    EXPECT_EQ(Json({next.at("added"), next.at("removed")}), Json({0, 0}));
}

TEST_F(WeeklyImport, AnUnrelatedScheduleOverTheMasterIsWarnedOfAndSoIsALostLink)
{
    import({folder.write(
        "plan.csv",
        "id,name,start,finish,objects\nA,Pour,2027-03-01,2027-03-05,Slab\nB,Cure,2027-03-08,2027-03-09,\n")});
    const std::string other = folder.write("cranes.csv", "id,name,start,finish\nC1,Erect,2027-04-01,2027-04-02\n");
    EXPECT_THAT(warningsOf(import({other, "--dry-run"})),
                Contains(HasSubstr("replaces the master schedule from plan.csv, but has none of its 2 tasks")));
    EXPECT_THAT(warningsOf(import({other, "--name", "cranes"})), IsEmpty());

    EXPECT_THAT(warningsOf(import({writeBoxes(folder, "site.3ds", {{"Raft", slabBox}, {"Wall", wallBox}})})),
                Contains(HasSubstr("'Raft' loses its last link")));
}

TEST_F(WeeklyImport, AScheduleInsideAModelDoesNotPushOutTheMaster)
{
    SKIP_WITHOUT_SHARED_DATA();
    const std::string both = sharedData("models/wall-with-tasks.ifc");
    import({folder.write("plan.xer", xer(100))});
    const Json master = askGantry({"tasks", project}).at("tasks");

    import({both, "--model-only"});
    EXPECT_EQ(askGantry({"tasks", project}).at("tasks"), master);
    const Json added = import({both});
    EXPECT_GT(added.at("added"), 0);
    EXPECT_EQ(added.at("removed"), 0);
    const Json last = revision();
    import({both});
    EXPECT_EQ(revision(), last);
}

TEST_F(WeeklyImport, EveryRealFileImportedAgainChangesNothing)
{
    SKIP_WITHOUT_SHARED_DATA();
    for (const char* name :
         {"models/house.3ds", "models/cube-instances.3ds", "models/car.glb", "models/schependomlaan-stairs.ifc",
          "schedules/nuclear-outage.xer", "schedules/msp-links.xml", "schedules/p6-baselines.xml"}) {
        const std::string fresh = folder / (std::filesystem::path(name).stem().string() + ".gantry");
        askGantry({"import", fresh, sharedData(name)});
        askGantry({"import", fresh, sharedData(name)});
        EXPECT_EQ(askGantry({"info", fresh}).at("revision"), 1) << name;
    }
}

} // namespace
} // namespace gantry
