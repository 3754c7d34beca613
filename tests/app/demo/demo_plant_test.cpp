#include "app/demo/demo_plant.h"

#include "app/exchange/source_file.h"
#include "core/project/filter.h"
#include "core/project/summary.h"
#include "core/scene/scene.h"
#include "core/schedule/task_queries.h"
#include "tests/app/demo/demo_project.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace gantry {
namespace {

using testing::HasSubstr;
using testing::IsEmpty;
using Names = std::vector<std::string>;

Names namesOf(const Project& project, std::string_view where)
{
    Names names;
    for (const ObjectId id : selectObjects(project, where)) {
        names.push_back(project.at(id).name);
    }
    return names;
}

Period periodOf(const Scene& scene, const std::string& name)
{
    const ObjectId id = selectObjects(scene.project(), "name=\"" + name + "\"").at(0);
    return std::ranges::max(scene.work(*scene.itemOf(id)), {}, [](const Work& work) { return work.period.start; })
        .period;
}

TEST(DemoPlant, OneUnitIsAWholePlantThatStartsInMarch2027)
{
    const Project project = demoProject();
    const ProjectSummary summary = summarise(project);

    // 27 units must reach 50,000 objects and 2 million triangles, the size that benchmarks use.
    EXPECT_GE(summary.objects * 27, 50'000U);
    EXPECT_GE(summary.triangles * 27, 2'000'000U);
    EXPECT_LE(summary.triangles, 100'000U);
    EXPECT_GE(summary.tasks, 60U);
    EXPECT_EQ(schedulePeriod(project)->start, siteTime(2027, 3, 1, startOfWork));
    EXPECT_EQ(std::ranges::count_if(project.tasks(), [](const Task& task) { return !task.parent; }), 8);
}

TEST(DemoPlant, IsAlwaysTheSameBytesAndReadsWithNoWarning)
{
    const ScratchFolder one;
    const ScratchFolder other;
    const DemoFiles first = writeDemoPlant(one.path());
    const DemoFiles second = writeDemoPlant(other.path());

    ASSERT_EQ(first.files.size(), second.files.size());
    for (std::size_t index = 0; index < first.files.size(); ++index) {
        EXPECT_TRUE(contentsOf(first.files[index]) == contentsOf(second.files[index])) << first.files[index];
        const SourceContent content = readSourceFile(first.files[index], {});
        EXPECT_THAT(content.model ? content.model->warnings : content.schedule->warnings, IsEmpty());
    }
}

TEST(DemoPlant, RefusesAnAbsurdNumberOfUnits)
{
    const ScratchFolder folder;
    for (const int units : {-1, 0, mostDemoUnits + 1}) {
        EXPECT_THAT(errorFrom([&] { writeDemoPlant(folder.path(), units); }), HasSubstr("1 to 400 units"));
    }
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST(DemoPlant, FurtherUnitsStandBesideTheFirstAndStartLater)
{
    const Project one = demoProject();
    const Scene three(demoProject(3));
    const Project& project = three.project();
    const auto groundOf = [&](const std::string& unit) {
        return three.items()[*three.itemOf(selectObjects(project, "name=" + unit + " Existing ground").at(0))]
            .bounds.grown(-0.001);
    };

    const std::size_t planted = selectObjects(one, "model=U1 Late changes").size();
    EXPECT_EQ(summarise(project).objects - planted, 3 * (summarise(one).objects - planted));
    EXPECT_EQ(project.links().size() - planted, 3 * (one.links().size() - planted));
    EXPECT_EQ(project.table<MeshRecord>().size(), one.table<MeshRecord>().size());
    for (const auto& [earlier, later] : {std::pair<std::string, std::string>("U1", "U2"), {"U1", "U3"}, {"U2", "U3"}}) {
        EXPECT_FALSE(groundOf(earlier).overlaps(groundOf(later)));
        EXPECT_LT(periodOf(three, earlier + " Dome liner").start, periodOf(three, later + " Dome liner").start);
    }
}

TEST(DemoPlant, EveryPatternFindsObjectsAndEveryObjectHasOneTaskOfEachKindAtMost)
{
    const Scene scene(demoProject());
    const Project& project = scene.project();
    for (const LinkRule& rule : project.table<LinkRule>()) {
        EXPECT_FALSE(selectObjects(project, "name=\"" + rule.pattern + "\"").empty()) << rule.pattern;
    }
    std::set<std::string> names;
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        const Object& object = *scene.items()[item].object;
        std::set<LinkKind> kinds;
        for (const Work& work : scene.work(item)) {
            // The dome liner is assembled in one task and lifted in another.
            EXPECT_TRUE(kinds.insert(work.kind).second || object.name == "U1 Dome liner") << object.name;
        }
        EXPECT_EQ(kinds.empty(), object.properties.find("existing") == "yes") << object.name;
        EXPECT_TRUE(names.insert(object.name).second) << object.name;
        EXPECT_EQ(object.name.find('('), std::string::npos) << object.name;
    }
}

TEST(DemoPlant, DoorsAndOnlyDoorsAreTagged)
{
    const Project project = demoProject();

    EXPECT_THAT(namesOf(project, "role=door"), testing::IsSupersetOf({"U1 Gate door 01", "U1 Airlock inner door"}));
    EXPECT_EQ(namesOf(project, "role=door"), namesOf(project, "name=*door*"));
    EXPECT_THAT(namesOf(project, "not discipline=*"), IsEmpty());
}

/// Since some Monday, at eight hours a day from Monday to Friday.
double workingHoursAt(SiteTime time)
{
    const auto day = std::chrono::floor<std::chrono::days>(time);
    const auto days = (day - std::chrono::floor<std::chrono::days>(siteTime(2027, 3, 1))).count();
    const auto workingDays = days / 7 * 5 + days % 7 + (time - day >= noon ? 1 : 0);
    return 8 * static_cast<double>(workingDays);
}

TEST(DemoPlant, DatesObeyTheDependenciesAndSummariesSpanTheirTasks)
{
    const Project project = demoProject(2);
    std::set<TaskId> driven;
    for (const Dependency& link : project.dependencies()) {
        const Task& before = project.at(link.predecessor);
        const Task& after = project.at(link.successor);
        const SiteTime from = link.type == DependencyType::StartStart ? before.start : before.finish;
        const SiteTime to = link.type == DependencyType::FinishFinish ? after.finish : after.start;
        const double slack = workingHoursAt(to) - workingHoursAt(from) - link.lagHours;
        EXPECT_GE(slack, 0) << after.code << " after " << before.code;
        if (slack == 0) {
            driven.insert(after.id);
        }
    }
    EXPECT_EQ(driven.size(), summarise(project).tasks - 2) << "only each unit's first task waits for nothing";

    std::map<TaskId, Period> spans;
    for (const Task& task : project.tasks()) {
        Period& span = spans.try_emplace(task.parent, task.period()).first->second;
        span = {std::min(span.start, task.start), std::max(span.finish, task.finish)};
    }
    for (const Task& task : project.tasks()) {
        EXPECT_TRUE(!task.summary || task.period() == spans.at(task.id)) << task.code;
    }
}

TEST(DemoPlant, IsBuiltInAnOrderThatAnEngineerWouldAccept)
{
    const Scene scene(demoProject());
    const Names order{"Old shed slab",
                      "Basemat layer 1 pour 01",
                      "Containment ring 01 pour 1",
                      "Operating floor slab 01",
                      "Reactor vessel",
                      "Steam generator 1",
                      "Steam generator 4",
                      "Coolant pump 1",
                      "Polar crane bridge",
                      "Dome liner",
                      "Dome ring 1 pour 01",
                      "Equipment hatch cover"};
    for (std::size_t next = 1; next < order.size(); ++next) {
        EXPECT_LE(periodOf(scene, "U1 " + order[next - 1]).finish, periodOf(scene, "U1 " + order[next]).start)
            << order[next];
    }
    const Period crane = periodOf(scene, "U1 Crawler crane boom");
    EXPECT_TRUE(crane.contains(periodOf(scene, "U1 Reactor vessel").start));
    EXPECT_TRUE(crane.contains(periodOf(scene, "U1 Dome liner").finish));
}

} // namespace
} // namespace gantry
