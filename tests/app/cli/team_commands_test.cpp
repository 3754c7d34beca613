#include "db/server_address.h"
#include "tests/app/cli/program.h"
#include "tests/support/locations.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class TeamCommands : public OnBothBackends {
protected:
    void SetUp() override
    {
        OnBothBackends::SetUp();
        if (!IsSkipped()) {
            askGantry({"import", project,
                       writeBoxes(folder, "site.3ds",
                                  {{"Wall", {{0, 0, 0}, {1, 1, 1}}}, {"Slab", {{0, 0, -1}, {5, 5, 0}}}})});
            askGantry({"history", project, "--name", "As imported"});
            askGantry({"edit", project, "--where", "name=Wall", "--move", "2,0,0"});
        }
    }

    static double wallAt(const std::string& location)
    {
        return askGantry({"objects", location, "--where", "name=Wall"}).at("objects").at(0).at("bounds").at("min")[0];
    }

    const std::string project = freshLocation();
};
RUN_ON_BOTH_BACKENDS(TeamCommands);

TEST_P(TeamCommands, HistoryIsListedComparedAndReverted)
{
    const Json revisions = askGantry({"history", project}).at("revisions");
    ASSERT_EQ(revisions.size(), 3U);
    EXPECT_EQ(revisions[0].at("names"), Json::array({"As imported"}));
    EXPECT_EQ(revisions[2].at("summary"), "Move Wall");
    EXPECT_FALSE(revisions[2].at("user").get<std::string>().empty());
    EXPECT_EQ(askGantry({"history", project, "--where", "name=Slab"}).at("revisions").size(), 1U);
    EXPECT_THAT(runGantry({"compare", project, "as imported", "latest"}).output,
                HasSubstr("Changed object Wall: pose from 0.500,0.500,0.500 to 2.500,0.500,0.500"));

    EXPECT_EQ(askGantry({"revert", project, "1"}).at("revision"), 4);
    EXPECT_EQ(wallAt(project), 0);
    EXPECT_EQ(runGantry({"revert", project, "9"}).status, 1);
}

TEST_P(TeamCommands, ACopyIsSoundNeverReplacesAndCanBeCompacted)
{
    const std::string copy = folder / "backup.gantry";
    askGantry({"copy", project, copy});
    EXPECT_EQ(wallAt(copy), 2);
    EXPECT_EQ(runGantry({"copy", copy, project}).status, 1);
    EXPECT_THAT(runGantry({"compact", copy, "--before", "latest"}).errors, HasSubstr("is named 'As imported'"));
    askGantry({"history", copy, "--remove-name", "As imported"});
    EXPECT_EQ(askGantry({"compact", copy, "--before", "latest"}).at("history_rows"), 1);
    EXPECT_EQ(askGantry({"verify", copy}).at("ok"), true);

    const std::string whole = contentsOf(copy);
    const Ran cut = runGantry({"verify", folder.write("cut.gantry", whole.substr(0, whole.size() / 2)), "--check"});
    EXPECT_EQ(cut.status, 3);
    EXPECT_THAT(cut.output, HasSubstr("damaged or cut short"));
}

TEST_P(TeamCommands, OnlyAServerHasUsersAndNoMessageHoldsAPassword)
{
    if (GetParam() == Backend::File) {
        EXPECT_THAT(runGantry({"user", project}).errors, HasSubstr("a file has no users"));
        return;
    }
    EXPECT_EQ(askGantry({"user", project}).at("users"), Json::parse(R"([{"name": "tester", "role": "owner"}])"));
    EXPECT_THAT(runGantry({"projects", testServer()}).output, HasSubstr(ServerAddress(project).database()));
    const std::string secret = "?password=s3cret";
    const std::string target = freshLocation();
    for (const Words& words :
         {Words{"copy", project + secret, target + secret}, Words{"copy", project + secret, target + secret},
          Words{"user", project + secret, "nobody", "--role", "viewer"}}) {
        const Ran ran = runGantry(words);
        EXPECT_THAT(ran.output + ran.errors, AllOf(HasSubstr("postgresql://"), Not(HasSubstr("s3cret"))));
    }
}

} // namespace
} // namespace gantry
