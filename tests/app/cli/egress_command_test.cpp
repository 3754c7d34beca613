#include "tests/app/cli/program.h"

#include "core/base/path_text.h"

#include <QProcess>
#include <QRegularExpression>

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::HasSubstr;

/// A floor with a wall across it, whose gap at Y from 4 to 5 is shut from 10 to 12 March.
class EgressCommand : public testing::Test {
protected:
    void SetUp() override
    {
        const std::string model = writeBoxes(folder, "site.3ds",
                                             {{"Floor", {{-10, -5, -0.2}, {10, 5, 0}}},
                                              {"Wall", {{0, -5, 0}, {0.2, 4, 3}}},
                                              {"Hoarding", {{0, 4, 0}, {0.2, 5, 2}}}});
        const auto schedule = folder.write("plan.csv", "id,name,start,finish,type,objects\n"
                                                       "W,Work,2027-03-01,2027-03-30,,\n"
                                                       "H,Shut the gap,2027-03-10,2027-03-12,temporary,Hoarding\n");
        askGantry({"import", project, model, pathText(schedule)});
    }

    ScratchFolder folder;
    std::string project = pathText(folder / "site.gantry");
};

TEST_F(EgressCommand, GivesAPathThatTheWalkCommandFollowsOrSaysThatThereIsNone)
{
    const Json way = askGantry({"egress", project, "--from=-4,1,0", "--to=4,1,0"});

    EXPECT_TRUE(way["reachable"]);
    EXPECT_NEAR(way["length"].get<double>(), 10.4, 0.15);
    EXPECT_EQ(way["path"].front(), Json({-4, 1, 0}));
    Words walk{"walk", project, "--from=-4,1,0"};
    for (const Json& point : way["path"]) {
        walk.push_back("--to=" + point[0].dump() + "," + point[1].dump() + "," + point[2].dump());
    }
    EXPECT_TRUE(askGantry(walk)["reached"]);

    const Json shut = askGantry({"egress", project, "--from=-4,1,0", "--to=4,1,0", "--on", "2027-03-11"});
    EXPECT_FALSE(shut["reachable"]);
    EXPECT_TRUE(shut["path"].empty());
    EXPECT_TRUE(askGantry({"egress", project, "--from=-4,1,0", "--to=4,1,0", "--budget", "1"})["out_of_budget"]);
}

TEST_F(EgressCommand, SaysWhenAnEndIsInASolidOrOffTheFloor)
{
    const Ran inside = runGantry({"egress", project, "--from=0.1,0,0", "--to=4,1,0"});
    EXPECT_EQ(inside.status, 1);
    EXPECT_THAT(inside.errors, HasSubstr("the start, 0.1,0,0, is inside a solid, 'Wall'"));
    EXPECT_THAT(runGantry({"egress", project, "--from=4,1,0", "--to=4,1,2"}).errors,
                HasSubstr("the end, 4,1,2, is off the floor, 2.00 m above 'Floor'"));
    EXPECT_THAT(runGantry({"egress", project, "--from=14,1,0", "--to=4,1,0"}).errors, HasSubstr("--ground"));
    EXPECT_TRUE(askGantry({"egress", project, "--from=14,1,0", "--to=4,1,0", "--ground", "0"})["reachable"]);
    EXPECT_EQ(runGantry({"egress", project, "--from=4,1,0"}).status, 2);
}

TEST_F(EgressCommand, ChecksThePointsThatArePlaced)
{
    EXPECT_THAT(runGantry({"egress", project}).errors, HasSubstr("no muster point"));
    askGantry({"egress-points", project, "--muster", "Yard", "--at", "4,1,0"});
    askGantry({"egress-points", project, "--work", "Pit", "--at=-4,1,0", "--task", "W"});

    const Json found = askGantry({"egress", project})["findings"];

    ASSERT_EQ(found.size(), 1);
    EXPECT_EQ(found[0]["kind"], "cut-off");
    EXPECT_EQ(found[0]["task"], "H");
    EXPECT_EQ(found[0]["blocked_by"], "Hoarding");
    EXPECT_EQ(found[0]["periods"], Json::parse(R"([{"from":"2027-03-10T08:00:00","until":"2027-03-12T17:00:00"}])"));
    EXPECT_EQ(runGantry({"egress", project, "--check"}).status, 3);
    EXPECT_EQ(askGantry({"egress", project, "--limit", "10"})["findings"][0]["kind"], "too-far");

    const Json points =
        askGantry({"egress-points", project, "--work", "pit", "--at", "2,1,0", "--limit", "5"})["points"];
    EXPECT_EQ(points[1], Json::parse(R"({"name":"Pit","kind":"work","point":[2,1,0],"task":"W","limit":5})"));
    EXPECT_EQ(runGantry({"egress", project, "--check"}).status, 0);
    EXPECT_EQ(askGantry({"egress-points", project, "--remove", "Pit"})["points"].size(), 1);
}

TEST(EgressManual, ItsFixClearsTheDemosFinding)
{
    const ScratchFolder folder;
    const std::string project = pathText(folder / "plant.gantry");
    const std::string manual = contentsOf(sourcePath("docs/egress.md"));
    askGantry({"demo", project});
    const Json found = askGantry({"egress", project})["findings"];
    ASSERT_EQ(found.size(), 1);
    EXPECT_THAT(QString::fromStdString(manual).simplified().toStdString(),
                HasSubstr(found[0]["detail"].get<std::string>()));

    const QRegularExpressionMatch fix = QRegularExpression(R"(^gantry (\S+) plant\.gantry (.*\S) +# clears cut-off$)",
                                                           QRegularExpression::MultilineOption)
                                            .match(QString::fromStdString(manual));
    Words words{fix.captured(1).toStdString(), project};
    for (const QString& word : QProcess::splitCommand(fix.captured(2))) {
        words.push_back(word.toStdString());
    }
    askGantry(words);

    EXPECT_EQ(runGantry({"egress", project, "--check"}).status, 0);
}

} // namespace
} // namespace gantry
