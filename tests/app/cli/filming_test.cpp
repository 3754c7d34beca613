#include "tests/app/cli/program.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

using testing::HasSubstr;

class Filming : public testing::Test {
protected:
    void SetUp() override
    {
        const std::string schedule = folder.write("plan.csv", "id,name,start,finish,objects\n"
                                                              "A,Wall,2027-03-01,2027-03-19,Wall\n"
                                                              "B,Set the tank,2027-03-04,2027-03-04,Tank\n");
        const std::string model =
            writeBoxes(folder, "site.3ds", {{"Wall", {{0, 0, 0}, {4, 1, 3}}}, {"Tank", {{0, 2, 0}, {1, 3, 1}}}});
        askGantry({"import", project, model, schedule});
    }

    ScratchFolder folder;
    std::string project = folder / "plant.gantry";
};

TEST_F(Filming, AnOrbitSlowsDownForATaskAndBecomesAVideo)
{
    EXPECT_EQ(askGantry({"path", project, "Tour", "--orbit", "90", "--seconds", "2"})["keys"].size(), 3);
    const Json keys = askGantry(
        {"path", project, "tour", "--slow-for", "B", "--seconds", "1", "--eye", "9,9,5", "--target", "0,2,0"})["keys"];

    ASSERT_EQ(keys.size(), 5);
    const auto lift = std::ranges::find_if(keys, [](const Json& key) { return key["date"] == "2027-03-04T08:00:00"; });
    ASSERT_NE(lift, keys.end());
    EXPECT_EQ(lift[1]["date"], "2027-03-04T17:00:00");
    EXPECT_NEAR(lift[1]["seconds"].get<double>() - lift[0]["seconds"].get<double>(), 1, 1e-9);
    EXPECT_EQ(lift[1]["eye"], Json({9, 9, 5}));

    const Ran ran = runGantry(
        {"video", project, "-o", folder / "-a b;.mp4", "--path", "Tour", "--fps", "2", "--size", "65x48", "--json"});
    ASSERT_EQ(ran.status, 0) << ran.errors;
    EXPECT_THAT(ran.errors, HasSubstr("so it is 66x48"));
    EXPECT_EQ(Json::parse(ran.output)["frames"], 10);
    EXPECT_THAT(contentsOf(folder / "-a b;.mp4"), HasSubstr("avc1"));
}

TEST_F(Filming, KeysAreAddedChangedAndRemovedOneByOne)
{
    askGantry({"path", project, "P", "--at", "0", "--eye", "9,0,2", "--target", "0,0,2", "--on", "2027-03-02"});
    askGantry({"path", project, "P", "--at", "4", "--eye", "0,9,2"});
    askGantry({"path", project, "P", "--at", "0", "--eye", "8,0,2"});
    const Json keys = askGantry({"path", project, "P", "--seconds", "8"})["keys"];

    EXPECT_EQ(keys[0]["date"], "2027-03-02T12:00:00");
    EXPECT_EQ(keys[0]["eye"], Json({8, 0, 2}));
    EXPECT_EQ(keys[1]["seconds"], 8);
    EXPECT_NEAR(keys[1]["target"][2].get<double>(), 2, 1e-9);
    EXPECT_EQ(askGantry({"path", project, "P", "--remove-key", "2"})["keys"].size(), 1);
    expectRefused({"path", project, "P", "--remove-key", "1"}, 1, "its only key");
    expectRefused({"path", project, "P", "--at=-1"}, 1, "from 0 to 14,400");
    expectRefused({"path", project, "Q", "--through", "Gate"}, 1, "'Gate'");
    expectRefused({"path", project, "P", "--eye", "1,1,1"}, 2, "what the camera is for");
}

TEST_F(Filming, ASeriesListsItsFilesAndWrongUsageIsExplained)
{
    const Json files = askGantry({"picture", project, "-o", folder / "site.jpg", "--every", "week", "--until",
                                  "2027-03-15", "--size", "64x48"})["files"];
    ASSERT_EQ(files.size(), 3);
    EXPECT_EQ(files[2], (folder / "site-2027-03-15.jpg").string());

    expectRefused({"picture", project, "-o", folder / "a.png", "--from", "2027-03-01"}, 2, "give --every");
    expectRefused({"video", project, "-o", folder / "a.mp4", "--overlays", "date,weather"}, 2, "'weather' is none of");
    expectRefused({"video", project, "-o", folder / "a.mp4", "--seconds", "0"}, 2, "more than 0");
    expectRefused({"video", project, "-o", folder / "a.avi"}, 1, "must end in .mp4 or .gif");
}

} // namespace
} // namespace gantry
