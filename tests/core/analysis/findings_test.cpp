#include "core/analysis/finding_edits.h"
#include "core/analysis/finding_groups.h"
#include "core/analysis/findings.h"
#include "core/project/filter.h"
#include "core/project/integrity.h"
#include "core/project/model_import.h"
#include "core/project/object_edits.h"
#include "tests/support/errors.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

#include <random>

namespace gantry {
namespace {

using enum FindingStatus;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

const Signature planner{"planner", day(1)};

ClashRun runOn(const Project& project, const ClashTest& test)
{
    const Scene scene(project);
    return runClashTest(scene, Solids(scene), test);
}

/// A beam and two pipes pass through a wall.
class Findings : public testing::Test {
protected:
    Findings()
    {
        const ObjectId frame = site.addGroup("Frame").id();
        site.addBox("Beam", {{-1, 1, 6}, {2, 2, 7}}).under(frame);
        site.addBox("Wall", {{0, 0, 0}, {1, 10, 9}}).under(frame);
        site.startModel("services");
        site.addBox("Pipe vs rack", {{-1, 3, 1}, {2, 4, 2}}).with("level", "2").builtDuring(day(9), day(10));
        site.addBox("Drain", {{-1, 5, 0.2}, {2, 6, 0.4}}).builtDuring(day(5), day(6));
    }

    std::vector<std::string> codes(const std::vector<std::string>& rules) const
    {
        std::vector<std::string> found;
        for (const Finding& finding : runOn(project, {.ignoreRules = rules}).findings) {
            found.push_back(finding.code);
        }
        return found;
    }

    void record(const ClashTest& test = {.name = "All"}) { recordClashRun(project, runOn(project, test), planner); }
    void review(const Review& what) { reviewFindings(project, std::array{beam}, what, planner); }
    void move(const char* filter, const Vec3& by)
    {
        editObjects(project, selectObjects(project, filter), {.moveMetres = by});
    }
    FindingStatus status() const { return currentStatus(project, project.at(beam)); }

    std::vector<std::string> groups(Grouping grouping) const
    {
        std::vector<std::string> names;
        for (const FindingGroup& group : groupFindings(project, runOn(project, {}).findings, grouping)) {
            names.push_back(group.name + " x" + std::to_string(group.members.size()));
        }
        return names;
    }

    static constexpr FindingId beam{1};
    SiteBuilder site;
    Project& project = site.project();
};

TEST_F(Findings, RulesIgnorePairs)
{
    EXPECT_THAT(codes({}), ElementsAre("2-3", "3-4", "3-5"));
    EXPECT_THAT(codes({"same-model"}), ElementsAre("3-4", "3-5"));
    EXPECT_THAT(codes({"Same parent", "name=Drain"}), ElementsAre("3-4"));
    EXPECT_THAT(codes({"model=services VS name=Wall"}), ElementsAre("2-3"));
    EXPECT_THAT(codes({"name=Beam vs name=Drain", "name=\"Pipe vs rack\""}), ElementsAre("2-3", "3-5"));
    EXPECT_THAT(errorFrom([&] { codes({""}); }), HasSubstr("write same-model"));
}

TEST_F(Findings, AreGroupedByObjectLevelAndTask)
{
    EXPECT_THAT(groups(Grouping::Object), ElementsAre("Wall x3"));
    EXPECT_THAT(groups(Grouping::Level), ElementsAre("Height 0 to 5 m x1", "Level 2 x1", "Height 5 to 10 m x1"));
    EXPECT_THAT(groups(Grouping::Task),
                ElementsAre("There from the start x1", "T2 build Drain x1", "T1 build Pipe vs rack x1"));
}

TEST_F(Findings, AClashThatComesBackIsTheSameFinding)
{
    record();
    EXPECT_EQ(status(), New);
    review({.status = Reviewed, .assignee = "Steel", .comment = "Cut a pocket"});
    move("name=Beam", {0.1, 0, 0});
    record();
    EXPECT_EQ(status(), Reviewed);

    move("name=Beam", {0, 0, 5});
    record();
    EXPECT_EQ(status(), Resolved);
    move("name=Beam", {0, 0, -5});
    record();
    EXPECT_EQ(status(), Active);
    EXPECT_EQ(project.at(beam).assignee, "Steel");
    EXPECT_EQ(project.table<Finding>().size(), 3U);
    EXPECT_EQ(project.table<Comment>().size(), 1U);
}

TEST_F(Findings, ResolvingByHandHoldsOnlyIfTheClashIsGone)
{
    record();
    review({.status = Resolved});
    record();
    EXPECT_EQ(status(), Active);
}

TEST_F(Findings, AnApprovalOutlastsRenamingAndANarrowerTestButNotAMove)
{
    record();
    review({.status = Approved});
    editObjects(project, selectObjects(project, "name=Wall"), {.properties = {{"name", "Shield wall"}}});
    record({.name = "All", .a = "name=Drain"});
    EXPECT_EQ(status(), Resolved);
    record();
    EXPECT_EQ(status(), Approved);
    EXPECT_EQ(project.at(beam).bName, "Shield wall");

    move("name=Beam", {0, 0.001, 0});
    EXPECT_EQ(status(), Active);
    record();
    move("name=Beam", {0, -0.001, 0});
    record();
    EXPECT_EQ(status(), Active) << "once a run has seen it lapse, it does not return";
}

TEST_F(Findings, AnApprovalOutlastsAnyMoveOfBothTogether)
{
    record();
    review({.status = Approved});
    std::mt19937 random(9);
    std::uniform_real_distribution<double> any(-1, 1);
    for (int round = 0; round < 200; ++round) {
        Project moved = project;
        editObjects(moved, selectObjects(moved, ""), {Vec3(any(random), any(random), 0) * 4.5e6, any(random) * 3});
        ASSERT_EQ(currentStatus(moved, moved.at(beam)), Approved);
    }
}

TEST_F(Findings, ANewTestTakesOverAnApproval)
{
    record();
    review({.status = Approved});
    record({.name = "Frame", .a = "name=Beam"});
    EXPECT_EQ(savedFindings(project, clashTestNamed(project, "frame").id).at(0).status, Approved);
}

TEST_F(Findings, ADecisionAndItsCommentReachEveryTestThatHoldsThePair)
{
    record();
    record({.name = "Frame", .a = "name=Beam"});
    const FindingId inFrame = savedFindings(project, clashTestNamed(project, "Frame").id).at(0).id;
    review({.status = Approved, .comment = "Fine"});
    EXPECT_EQ(project.at(inFrame).status, Approved);

    reviewFindings(project, std::array{inFrame}, {.status = Active}, planner);
    EXPECT_EQ(status(), Active);
    EXPECT_EQ(runOn(project, {}).findings.at(0).status, Active);

    removeClashTest(project, clashTestNamed(project, "All").id);
    EXPECT_EQ(commentsByCode(project).at("2-3").at(0)->text, "Fine");
    EXPECT_EQ(firstInconsistency(project), std::nullopt);
}

TEST_F(Findings, DeletingAnObjectResolvesItsFindingsAndKeepsTheirComments)
{
    const ClashRun underWay = runOn(project, {.name = "All"});
    record();
    review({.status = Approved, .comment = "Fine"});
    removeObjects(project, selectObjects(project, "name=Beam"));
    recordClashRun(project, underWay, planner);

    EXPECT_EQ(status(), Resolved);
    EXPECT_EQ(project.at(beam).aName, "Beam");
    EXPECT_EQ(project.table<Comment>().size(), 1U);
    EXPECT_EQ(firstInconsistency(project), std::nullopt);

    removeClashTest(project, clashTestNamed(project, "All").id);
    EXPECT_THAT(savedFindings(project), IsEmpty());
    EXPECT_TRUE(project.table<Comment>().empty());
}

TEST(FindingsAcrossImports, AnApprovalLastsUntilAShapeChanges)
{
    const auto model = [](double width) {
        return SourceModel{
            .meshes = {std::make_shared<const Mesh>(boxMesh({1, 9, 9})),
                       std::make_shared<const Mesh>(boxMesh({5, width, 1}))},
            .materials = {{}},
            .objects = {{.name = "Wall", .mesh = 0, .materials = {0}}, {.name = "Duct", .mesh = 1, .materials = {0}}}};
    };
    Project project;
    importModel(project, {.name = "site"}, model(1));
    recordClashRun(project, runOn(project, {.name = "All"}), planner);
    reviewFindings(project, std::array{FindingId{1}}, {.status = Approved}, planner);

    importModel(project, {.name = "site"}, model(1));
    EXPECT_EQ(savedFindings(project).at(0).status, Approved);
    importModel(project, {.name = "site"}, model(1.2));
    EXPECT_EQ(savedFindings(project).at(0).status, Active);
}

} // namespace
} // namespace gantry
