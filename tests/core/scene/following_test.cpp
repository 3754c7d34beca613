#include "core/scene/scene.h"
#include "tests/support/dice.h"
#include "tests/support/site_builder.h"

#include <gmock/gmock.h>

namespace gantry {
namespace {

void expectItShows(const Scene& scene, const Project& project, SiteTime time)
{
    std::size_t item = 0;
    Box bounds;
    for (ObjectId id{-1}; id.value <= project.objects().lastId() + 1; ++id.value) {
        const Object* object = id.value > 0 ? project.find(id) : nullptr;
        if (object == nullptr || object->isGroup()) {
            ASSERT_EQ(scene.itemOf(id), std::nullopt);
            continue;
        }
        std::vector<Work> work;
        for (const Link& link : project.links()) {
            if (link.object == id) {
                work.push_back({project.at(link.task).period(), link.kind, link.task});
            }
        }
        ASSERT_EQ(scene.itemOf(id), item);
        ASSERT_EQ(scene.items()[item].object, object);
        ASSERT_TRUE(scene.items()[item].pose == object->pose);
        ASSERT_TRUE(std::ranges::equal(scene.work(item), work, {}, &Work::period, &Work::period));
        ASSERT_EQ(scene.state(item), stateAt(work, time));
        bounds.add(boundsOf(project.meshOf(*object), object->pose));
        ++item;
    }
    ASSERT_EQ(scene.items().size(), item);
    ASSERT_EQ(scene.bounds().min, bounds.min);
    ASSERT_EQ(scene.bounds().max, bounds.max);
}

TEST(SceneFollowing, AfterAnyRunOfEditsAndUndosItShowsTheProjectAsItIs)
{
    Dice dice(11);
    SiteBuilder site;
    Project& project = site.project();
    std::vector<Project> history;
    Scene scene;
    scene.setTime(day(10));
    for (int step = 0; step < 300; ++step) {
        const ObjectId some{
            1 + static_cast<std::int64_t>(dice.below(static_cast<std::size_t>(project.objects().lastId()) + 1))};
        const Object* object = project.find(some);
        const Task* task = project.find(TaskId{some.value / 2});
        const int first = static_cast<int>(dice.below(20));
        const std::size_t edit = dice.below(7);
        if (edit == 0) {
            for (std::size_t count = dice.below(9); count > 0; --count) {
                site.addGroup("Group");
            }
        } else if (edit == 1 && object != nullptr) {
            project.table<Link>().removeIf([&](const Link& link) { return link.object == some; });
            project.table<Object>().remove(some);
        } else if (edit == 2 && object != nullptr) {
            Object moved = *object;
            moved.pose.position = dice.within(50);
            project.put(moved);
        } else if (edit == 3 && task != nullptr) {
            Task moved = *task;
            moved.start = day(first);
            moved.finish = day(first + 3);
            project.put(moved);
        } else if (edit == 4 && !history.empty()) {
            const Project& earlier = history[dice.below(history.size())];
            scene.setProject(earlier);
            ASSERT_NO_FATAL_FAILURE(expectItShows(scene, earlier, day(10)));
        } else {
            site.addBox("Box", unitCube)
                .builtDuring(day(first), day(first + 2))
                .demolishedDuring(day(first + 5), day(30));
        }
        history.push_back(project);
        scene.setProject(project);
        ASSERT_NO_FATAL_FAILURE(expectItShows(scene, project, day(10))) << step;
    }
}

} // namespace
} // namespace gantry
