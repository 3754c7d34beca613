#include "tests/app/cli/program.h"

#include "core/base/path_text.h"

#include <QProcess>
#include <QRegularExpression>

#include <gmock/gmock.h>

#include <fstream>

namespace gantry {
namespace {

using testing::HasSubstr;

/// A vessel that is due on 10 May in a room with no door, whose roof goes on from 1 June.
class AccessCommands : public testing::Test {
protected:
    void SetUp() override
    {
        const std::string model = writeBoxes(folder, "site.3ds",
                                             {{"Ground", {{-40, -40, -1}, {40, 40, 0}}},
                                              {"Wall W", {{-5.3, -5, 0}, {-5, 5, 6}}},
                                              {"Wall E", {{5, -5, 0}, {5.3, 5, 6}}},
                                              {"Wall S", {{-5, -5.3, 0}, {5, -5, 6}}},
                                              {"Wall N", {{-5, 5, 0}, {5, 5.3, 6}}},
                                              {"Roof", {{-5.3, -5.3, 6}, {5.3, 5.3, 6.3}}},
                                              {"Vessel", {{-1, -1, 0}, {1, 1, 4}}}});
        std::ofstream(folder / "plan.csv") << "id,name,start,finish,type,objects\n"
                                              "V,Set the vessel,2027-05-10,2027-05-10,build,Vessel\n"
                                              "R,Close the roof,2027-06-01,2027-06-10,build,Roof\n";
        askGantry({"import", project, model, pathText(folder / "plan.csv")});
    }

    Words planning(const Words& more = {}) const
    {
        return followedBy({"plan-route", project, "--where", "name=Vessel", "--task", "V", "--from=-20,0,2"}, more);
    }

    void deliverLate()
    {
        askGantry({"task", project, "--task", "V", "--start", "2027-06-14", "--finish", "2027-06-14"});
    }

    ScratchFolder folder;
    std::string project = pathText(folder / "site.gantry");
};

TEST_F(AccessCommands, APlannedRouteIsSavedOnlyOnRequestAndThenPassesARehearsal)
{
    const Json plan = askGantry(planning({"--clearance", "0.5"}));
    EXPECT_EQ(plan["found"], true);
    EXPECT_EQ(plan["blocked_by"], Json::array());
    EXPECT_EQ(plan["moves"], Json({"lift", "swing", "lower"}));
    EXPECT_EQ(plan["route"][0],
              Json({{"at", 0}, {"x", -20}, {"y", 0}, {"z", 0}, {"yaw", 0}, {"pitch", 0}, {"roll", 0}}));
    EXPECT_EQ(askGantry({"routes", project})["routes"].size(), 0U);

    askGantry(planning({"--clearance", "0.5", "--save"}));
    askGantry(planning({"--clearance", "0.5", "--save"}));

    const Json routes = askGantry({"routes", project})["routes"];
    ASSERT_EQ(routes.size(), 1U);
    EXPECT_EQ(routes[0]["keys"], plan["route"]);
    EXPECT_EQ(runGantry({"rehearse", project, "--clearance", "0.5", "--check"}).status, 0);
}

TEST_F(AccessCommands, TheWindowEndsWhenTheRoofAppears)
{
    askGantry(planning({"--save"}));

    const Json access = askGantry({"access", project, "--where", "name=Vessel"});

    ASSERT_EQ(access["windows"].size(), 1U);
    EXPECT_EQ(access["windows"][0]["from"], nullptr);
    EXPECT_EQ(access["windows"][0]["until"], "2027-06-01T08:00:00");
    EXPECT_EQ(access["windows"][0]["closed_by"], "Roof");
    EXPECT_EQ(access["windows"][0]["closed_by_task"], "R");
    EXPECT_EQ(access["routes"][0]["float_days"], 21.625);
    EXPECT_THAT(runGantry({"access", project}).output, HasSubstr("21 days"));
}

TEST_F(AccessCommands, ALateLoadIsAFindingInAListOfItsOwn)
{
    askGantry(planning({"--save"}));
    deliverLate();

    const Json rehearsal = askGantry({"rehearse", project});

    EXPECT_EQ(rehearsal["collisions"].size(), 1U);
    EXPECT_EQ(rehearsal["sequence"].size(), 0U);
    EXPECT_EQ(rehearsal["access"].at(0)["other_task"], "R");
    EXPECT_EQ(runGantry({"access", project, "--check"}).status, 3);
}

TEST_F(AccessCommands, WithNoWayInNothingIsSavedAndTheRoofIsNamed)
{
    deliverLate();

    const Json plan = askGantry(planning({"--save"}));

    EXPECT_EQ(plan["found"], false);
    EXPECT_EQ(plan["outcome"], "shut-in");
    EXPECT_EQ(plan["route"], Json::array());
    EXPECT_EQ(plan["blocked_by"][0], "Roof");
    EXPECT_EQ(askGantry({"routes", project})["routes"].size(), 0U);
    EXPECT_EQ(runGantry(planning({"--check"})).status, 3);
}

TEST_F(AccessCommands, MistakesAreNamed)
{
    EXPECT_THAT(runGantry({"plan-route", project, "--where", "name=Vessel", "--task", "V", "--from=-20,0,0"}).output,
                HasSubstr("The start is inside a solid: there, Vessel overlaps Ground."));
    EXPECT_THAT(runGantry({"access", project, "--where", "name=Roof"}).errors, HasSubstr("has a route"));
    EXPECT_THAT(runGantry({"access", project, "--where", "name=Pump"}).errors, HasSubstr("no object matches"));
    EXPECT_EQ(runGantry(planning({"--budget", "0"})).status, 2);
    EXPECT_EQ(runGantry(planning({"--clearance=-1"})).status, 1);
    EXPECT_EQ(runGantry({"plan-route", project, "--from", "1,2,3"}).status, 2);
}

TEST(AccessManual, TheWalkThroughSaysWhatThePageSaysItDoes)
{
    const ScratchFolder folder;
    const QString page = QString::fromStdString(contentsOf(sourcePath("docs/access.md"))).section("\n## ", 3, 3);
    const QRegularExpression command(R"(^gantry (\S+) plant\.gantry([^#\n]*)(?:# says: (.*))?$)",
                                     QRegularExpression::MultilineOption);
    int count = 0;
    for (const QRegularExpressionMatch& line : command.globalMatch(page)) {
        Words words{line.captured(1).toStdString(), pathText(folder / "plant.gantry")};
        for (const QString& word : QProcess::splitCommand(line.captured(2))) {
            words.push_back(word.toStdString());
        }
        const Ran ran = runGantry(words);

        ASSERT_EQ(ran.status, 0) << line.captured().toStdString() << ran.errors;
        EXPECT_THAT(ran.output, HasSubstr(line.captured(3).toStdString()));
        ++count;
    }
    EXPECT_EQ(count, 8);
}

} // namespace
} // namespace gantry
