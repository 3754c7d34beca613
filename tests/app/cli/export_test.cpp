#include "tests/app/cli/program.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::HasSubstr;

class ExportCommand : public testing::Test {
protected:
    void SetUp() override
    {
        askGantry({"import", project,
                   writeBoxes(folder, "civil.3ds",
                              {{"Wall A", {{0, 0, 0}, {1, 10, 8}}},
                               {"Wall B", {{5, 0, 0}, {6, 10, 8}}},
                               {"Tank", {{2, 2, 0}, {3, 3, 2}}}}),
                   folder.write("plan.csv", "id,name,start,finish,objects\n"
                                            "A,First wall,2027-03-01,2027-03-05,Wall A\n"
                                            "B,Second wall,2027-04-01,2027-04-09,Wall B\n")});
    }

    std::string path(std::string_view name) const { return (folder / name).string(); }

    ScratchFolder folder;
    const std::string project = path("plant.gantry");
};

TEST_F(ExportCommand, WritesThePickedObjectsThatStandOnTheDate)
{
    for (const std::string format : {"3ds", "glb", "obj"}) {
        const Json wrote = askGantry({"export", project, "-o", path("walls." + format), "--where", "name=Wall*", "--on",
                                      "2027-03-20", "--origin=-1,0,0"});
        askGantry({"import", path(format + ".gantry"), path("walls." + format)});

        EXPECT_EQ(wrote.at("objects"), 1);
        const Json objects = askGantry({"objects", path(format + ".gantry")}).at("objects");
        ASSERT_EQ(objects.size(), 1U);
        EXPECT_EQ(objects[0].at("name"), "Wall A");
        EXPECT_NEAR(objects[0].at("bounds").at("max")[0].get<double>(), 2, 1e-6);
        EXPECT_NEAR(objects[0].at("bounds").at("max")[2].get<double>(), 8, 1e-6);
    }
}

TEST_F(ExportCommand, WritesTheScheduleAsATableThatReadsBack)
{
    EXPECT_EQ(askGantry({"export", project, "-o", path("out.csv")}).at("tasks"), 2);
    askGantry({"import", path("again.gantry"), path("out.csv")});

    EXPECT_EQ(askGantry({"tasks", path("again.gantry")}).at("tasks")[1].at("finish"), "2027-04-09T17:00:00");
    EXPECT_EQ(runGantry({"export", project, "-o", path("out.csv"), "--where", "name=Tank"}).status, 2);
}

TEST_F(ExportCommand, SaysWhyItWroteNothing)
{
    const Ran ran = runGantry({"export", project, "-o", path("none.glb"), "--where", "name=Roof"});

    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.errors, HasSubstr("none.glb: there is nothing to write: no object is picked"));
    EXPECT_FALSE(std::filesystem::exists(path("none.glb")));
}

} // namespace
} // namespace gantry
