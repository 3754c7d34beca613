#include "tests/app/cli/program.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::HasSubstr;

class SceneEditing : public testing::Test {
protected:
    void SetUp() override
    {
        const std::string site = writeBoxes(
            folder, "site.3ds", {{"Ground", {{-50, -50, -1}, {50, 50, 0}}}, {"Skid", {{0, 0, 0}, {4, 2, 1}}}});
        const auto schedule = folder.write("plan.csv", "id,name,start,finish\nA1,Paint,2027-03-01,2027-03-12\n");
        askGantry({"import", project, site, schedule.string()});
    }

    Json ask(const std::string& command, const Words& words) const
    {
        return askGantry(followedBy({command, project}, words));
    }

    Ran tryTo(const std::string& command, const Words& words) const
    {
        return runGantry(followedBy({command, project}, words));
    }

    Json object(const std::string& filter) const { return ask("objects", {"--where", filter}).at("objects").at(0); }

    /// To the millimetre.
    std::vector<double> boundsOf(const std::string& filter) const
    {
        const Json bounds = object(filter).at("bounds");
        std::vector<double> numbers;
        for (const char* corner : {"min", "max"}) {
            for (const Json& metres : bounds.at(corner)) {
                numbers.push_back(std::round(metres.get<double>() * 1000) / 1000);
            }
        }
        return numbers;
    }

    ScratchFolder folder;
    std::string project = (folder / "plant.gantry").string();
};

TEST_F(SceneEditing, OneCommandScalesTurnsMovesDropsAndNamesAsOneRevision)
{
    ask("edit", {"--where", "name=Skid", "--scale", "2,1,1", "--rotate", "90", "--axis", "y", "--move-to", "10,10,30",
                 "--drop", "--rename", "{name} {##}", "--colour", "orange", "--opacity", "50"});
    EXPECT_EQ(boundsOf("name=\"Skid 01\""), (std::vector<double>{10, 9, 0, 11, 11, 8}));
    EXPECT_EQ(ask("history", {}).at("revisions").size(), 2);
    EXPECT_EQ(ask("import", {(folder / "site.3ds").string()}).at("changed"), 0);

    EXPECT_EQ(tryTo("edit", {"--where", "name=Skid*", "--colour", "blurple"}).status, 2);
    EXPECT_EQ(tryTo("edit", {"--where", "name=Skid*", "--move", "1,0,0", "--axis", "x"}).status, 2);
    EXPECT_THAT(tryTo("edit", {"--where", "name=Ground", "--drop"}).errors, HasSubstr("nothing lies below Ground"));
}

TEST_F(SceneEditing, ObjectsAreCopiedAndGrouped)
{
    EXPECT_EQ(ask("duplicate", {"--where", "name=Skid", "--grid", "3,2", "--step", "5,3,0"}).at("added"), 5);
    EXPECT_EQ(boundsOf("name=\"Skid (6)\""), (std::vector<double>{10, 3, 0, 14, 5, 1}));
    EXPECT_EQ(ask("group", {"--where", "name=Skid*", "--name", "Skids"}).at("changed"), 6);
    EXPECT_EQ(ask("import", {(folder / "site.3ds").string()}).at("removed"), 0);
    EXPECT_EQ(ask("group", {"--where", "group=Skids", "--ungroup"}).at("changed"), 6);
    EXPECT_EQ(ask("objects", {"--where", "group=Skids"}).at("objects").size(), 0);
    EXPECT_EQ(tryTo("duplicate", {"--where", "name=Skid", "--count", "3"}).status, 2);
}

TEST_F(SceneEditing, EquipmentAndModelsStandWhereTheyArePut)
{
    EXPECT_EQ(ask("add", {"fence", "--at", "0,9,0", "--to", "0,29,0", "--task", "A1"}).at("name"), "Fence 1");
    ask("edit", {"--where", "equipment=fence", "--set", "height=3"});
    EXPECT_EQ(boundsOf("task=A1"), (std::vector<double>{-0.05, 9, 0, 0.05, 29, 3}));
    EXPECT_THAT(tryTo("add", {"fence", "--at", "0,0,0", "--width", "2"}).errors, HasSubstr("a fence has no width"));

    const std::string pump = writeBoxes(folder, "pump.3ds", {{"Pump", {{5000, 0, 700}, {7000, 1000, 1700}}}});
    ask("add", {pump, "--unit", "mm", "--at", "0,0,0"});
    EXPECT_EQ(ask("add", {pump, "--unit", "mm", "--at", "20,0,2", "--turn", "90"}).at("name"), "pump 2");
    EXPECT_EQ(boundsOf("model=\"pump 2\""), (std::vector<double>{19.5, -1, 2, 20.5, 1, 3}));
    EXPECT_EQ(ask("verify", {}).at("ok"), true);
}

TEST_F(SceneEditing, TheProjectsInformationTakesALogo)
{
    const std::string logo = (folder / "logo.png").string();
    ask("picture", {"-o", logo, "--size", "160x120"});
    ask("project-info", {"--site", "North yard", "--logo", logo});
    EXPECT_EQ(ask("project-info", {}).at("logo_bytes"), contentsOf(logo).size());

    const Json info = ask("project-info", {"--no-logo"});
    EXPECT_EQ(info.at("logo_bytes"), 0);
    EXPECT_EQ(info.at("site"), "North yard");
}

} // namespace
} // namespace gantry
