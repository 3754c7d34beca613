#include "tests/app/cli/program.h"

#include "core/base/path_text.h"

#include <gmock/gmock.h>

#include <sstream>

namespace gantry {
namespace {

using testing::HasSubstr;

class CraneCommand : public testing::Test {
protected:
    void SetUp() override
    {
        askGantry(
            {"import", project, writeBoxes(folder, "site.3ds", {{"Panel", {{29, -1, 0}, {31, 1, 2}}}}),
             file("plan.csv", "id,name,start,finish\nA1,Hire,2027-03-01,2027-03-31\nA2,Lift,2027-03-08,2027-03-08\n")});
        crane({"--kind", "tower", "--base", "0,0,0"});
    }

    std::string file(const std::string& name, const std::string& text) const
    {
        return pathText(folder.write(name, text));
    }

    Words command(const Words& words) const { return followedBy({"crane", project, "TC1"}, words); }

    Json crane(const Words& words = {}) const { return askGantry(command(words))["cranes"][0]; }

    /// As "metres:tonnes" pairs, or else the complaint.
    std::string chartFrom(const std::string& text) const
    {
        const Ran ran = runGantry(command({"--chart-file", file("chart.csv", text), "--json"}));
        if (ran.status != 0) {
            return ran.errors;
        }
        std::ostringstream pairs;
        const Json result = Json::parse(ran.output);
        for (const Json& row : result["cranes"][0]["chart"]) {
            pairs << row["radius"].get<double>() << ':' << row["tonnes"].get<double>() << ' ';
        }
        return pairs.str();
    }

    Json parts(const std::string& where = "crane=*") const
    {
        return askGantry({"objects", project, "--where", where})["objects"];
    }

    ScratchFolder folder;
    std::string project = pathText(folder / "site.gantry");
};

TEST_F(CraneCommand, ATypicalChartFollowsTheDimensionsAndTheMakersStays)
{
    EXPECT_EQ(crane()["reach"], 50);
    EXPECT_EQ(crane({"--length", "70"})["chart"].back()["radius"], 70);
    EXPECT_THAT(runGantry(command({})).output, HasSubstr("only typical"));

    crane({"--chart", "40:5,20:12"});
    const Json changed = crane({"--length", "60"});
    EXPECT_EQ(changed["chart"], Json::parse(R"([{"radius":20,"tonnes":12},{"radius":40,"tonnes":5}])"));
    EXPECT_EQ(changed["reach"], 40);
}

TEST_F(CraneCommand, ItIsOnSiteDuringItsTaskWhateverItsSize)
{
    const Json mast = parts("crane_part=mast")[0];
    crane({"--task", "A1"});
    crane({"--height", "120", "--rename", "Big"});

    EXPECT_EQ(parts("name=Big mast")[0]["id"], mast["id"]);
    EXPECT_EQ(parts("task=A1").size(), parts().size());
    EXPECT_EQ(askGantry({"crane", project, "big", "--always"})["cranes"][0]["tasks"], Json::array());
}

TEST_F(CraneCommand, ItListsItsLiftsAndRemovalKeepsTheirRoutes)
{
    crane({"--chart", "20:12,50:5"});
    askGantry({"route", project, "--where", "name=Panel", "--task", "A2", "--crane", "TC1", "--load", "5.5",
               file("route.csv", "at,x,y,z\n0,-20,0,0\n1,0,0,0\n")});

    const Json lift = crane()["lifts"][0];
    EXPECT_EQ(lift["greatest_radius"], 30);
    EXPECT_DOUBLE_EQ(lift["utilisation"].get<double>(), 1.1);
    EXPECT_EQ(lift["faults"][0]["kind"], "over-capacity");
    EXPECT_THAT(runGantry(command({})).output, HasSubstr("5.5 t of 5 t (110%), out to 30.0 m"));

    EXPECT_THAT(runGantry(command({"--remove"})).errors, HasSubstr("leaves 1 route with no crane"));
    EXPECT_TRUE(parts().empty());
}

TEST_F(CraneCommand, EditMovesAWholeCraneAndRefusesAPartOfOne)
{
    askGantry({"edit", project, "--where", "crane=TC1", "--move", "5,6,0"});
    EXPECT_EQ(crane()["base"], Json::parse("[5,6,0]"));

    for (const char* flag : {"--delete", "--move=0,0,1"}) {
        EXPECT_THAT(runGantry({"edit", project, "--where", "name=*jib", flag}).errors, HasSubstr("only as a whole"));
    }
}

TEST_F(CraneCommand, MistakesAreNamedAndChangeNothing)
{
    const Json before = askGantry({"info", project});
    for (const auto& [words, status, cause] : std::vector<std::tuple<Words, int, std::string>>{
             {command({"--height=-4"}), 1, "the height is -4 m"},
             {command({"--task", "Z9"}), 1, "Z9"},
             {command({"--chart", "20"}), 2, "METRES:TONNES"},
             {command({"--remove", "--height", "9"}), 2, "--remove alone"},
             {{"crane", project, "--height", "9"}, 2, "name the crane"},
             {{"crane", project, "TC2", "--height", "9"}, 1, "no crane is named 'TC2'; the project has 'TC1'"},
             {{"crane", project, "TC2", "--kind", "polar"}, 1, "give both --kind and --base"}}) {
        const Ran ran = runGantry(words);
        EXPECT_EQ(ran.status, status) << cause;
        EXPECT_THAT(ran.errors, HasSubstr(cause));
    }
    EXPECT_EQ(askGantry({"info", project}), before);
}

TEST_F(CraneCommand, ChartsAreReadAsPeopleSaveThem)
{
    for (const char* text :
         {"20,12\n40,5.5\n", "Capacity (t),Hook height,Load radius (m)\r\n5.5,30,40\r\n12,30,20\r\n",
          "Load chart of the 50 m jib\n\nRadius;SWL\n20;12,0\n40;5,5\nValid to wind force 6\n",
          "Radius (m),20,40\nCapacity (kg),\"12,000\",\"5,500\"\n", "Radius;Load\nmm;kg\n20.000;12.000\n40.000;5.500\n",
          "Ausladung [m];Traglast [kg]\n20;12000\n40;5500\n", "radius\tcapacity\n20 m\t12 t\n40 m\t5500 kg\n"}) {
        EXPECT_EQ(chartFrom(text), "20:12 40:5.5 ") << text;
    }
    EXPECT_EQ(chartFrom("Radius (ft),Capacity (1000 lb)\n50,-\n100,10\n"), "15.24:0 30.48:4.53592 ");
    for (const char* text : {"Radius,Capacity (US t)\n20,10\n", "Radius,Capacity\n20,10 short t\n",
                             "Radius,Capacity (US tons)\n20,10\n"}) {
        EXPECT_EQ(chartFrom(text), "20:9.07185 ") << text;
    }
}

TEST_F(CraneCommand, AChartThatCouldMeanTwoThingsIsRefusedWithItsRow)
{
    EXPECT_THAT(chartFrom("radius,capacity\n20,12\n40,lots\n"), HasSubstr("chart.csv: row 3: the capacity 'lots'"));
    EXPECT_THAT(chartFrom("radius,capacity\n20,12\n20,9\n"), HasSubstr("row 3: the radius 20 m is in the chart twice"));
    EXPECT_THAT(chartFrom("radius;capacity\n20;1,200\n"), HasSubstr("row 2: the comma in '1,200'"));
    EXPECT_THAT(chartFrom("radius,capacity (tons)\n20,12\n"), HasSubstr("metric or US"));
    EXPECT_THAT(chartFrom("radius,load 2 falls,load 4 falls\n20,6,12\n"), HasSubstr("keep only the one"));
    EXPECT_THAT(chartFrom("radius,30 m boom,42 m boom\n20,6,12\n"), HasSubstr("headed"));
    EXPECT_THAT(chartFrom("20,6,12\n"), HasSubstr("more than two columns"));
}

} // namespace
} // namespace gantry
