#include "core/schedule/task_network.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/schedule/dependency_rules.h"

#include <numeric>

namespace gantry {
namespace {

using Node = std::size_t;
using Edge = std::pair<Node, Node>;

Node opening(TaskId task)
{
    return 2 * static_cast<Node>(task.value);
}

Node closing(TaskId task)
{
    return opening(task) + 1;
}

TaskId taskAt(Node node)
{
    return {static_cast<std::int64_t>(node / 2)};
}

/// Where a task and all below it lie in a walk down the tree.
struct Extent {
    std::size_t first = 0;
    std::size_t last = 0;

    bool meets(const Extent& other) const { return first <= other.last && other.first <= last; }
};

/// Each after its parent, and straight before all that are below it.
std::vector<const Task*> walkDown(const Project& project)
{
    PerTask<std::vector<const Task*>> children(project);
    for (const Task& task : project.tasks()) {
        children[task.parent].push_back(&task);
    }
    std::vector<const Task*> walk;
    for (std::vector<const Task*> waiting = children[TaskId()]; !waiting.empty();) {
        walk.push_back(waiting.back());
        waiting.pop_back();
        waiting.insert(waiting.end(), children[walk.back()->id].begin(), children[walk.back()->id].end());
    }
    return walk;
}

PerTask<Extent> extentsOf(const Project& project, const std::vector<const Task*>& walk)
{
    PerTask<Extent> extents(project);
    for (std::size_t index = walk.size(); index-- > 0;) {
        Extent& own = extents[walk[index]->id];
        own = {index, std::max(own.last, index)};
        extents[walk[index]->parent].last = std::max(extents[walk[index]->parent].last, own.last);
    }
    return extents;
}

/// Each node that still waits does so for another that does, so going back far enough ends inside a loop.
[[noreturn]] void refuseLoop(const Project& project, std::span<const Edge> edges, std::span<const std::size_t> waits)
{
    std::vector<Node> blocker(waits.size());
    Node node = 0;
    for (const auto& [from, to] : edges) {
        if (waits[from] > 0) {
            node = blocker[to] = from;
        }
    }
    for (std::size_t step = 0; step < blocker.size(); ++step) {
        node = blocker[node];
    }
    std::vector<TaskId> loop{taskAt(node)};
    for (Node earlier = blocker[node]; earlier != node; earlier = blocker[earlier]) {
        loop.push_back(taskAt(earlier));
    }
    std::ranges::rotate(loop, std::ranges::min_element(loop));
    loop.erase(std::unique(loop.begin(), loop.end()), loop.end());
    if (loop.size() > 1 && loop.back() == loop.front()) {
        loop.pop_back();
    }

    constexpr std::size_t mostNamed = 12;
    std::string text = project.at(loop.front()).code + " waits for ";
    for (std::size_t index = 1; index < std::min(loop.size(), mostNamed); ++index) {
        text += project.at(loop[index]).code + ", which waits for ";
    }
    if (loop.size() > mostNamed) {
        text += counted(loop.size() - mostNamed, "more task") + " and then ";
    }
    throw Error({.cause = "the dependencies form a loop: " + text + project.at(loop.front()).code});
}

/// Kahn's algorithm.
std::vector<Node> sorted(const Project& project, std::span<const Edge> edges)
{
    const std::size_t count = closing({project.tasks().lastId()}) + 1;
    std::vector<std::size_t> waits(count);
    std::vector<std::size_t> ends(count + 1);
    for (const auto& [from, to] : edges) {
        ++ends[from];
        ++waits[to];
    }
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    std::vector<Node> targets(edges.size());
    for (const auto& [from, to] : edges) {
        targets[--ends[from]] = to;
    }

    std::vector<Node> order;
    for (const Task& task : project.tasks()) {
        if (waits[opening(task.id)] == 0) {
            order.push_back(opening(task.id));
        }
    }
    for (std::size_t next = 0; next < order.size(); ++next) {
        for (std::size_t edge = ends[order[next]]; edge < ends[order[next] + 1]; ++edge) {
            if (--waits[targets[edge]] == 0) {
                order.push_back(targets[edge]);
            }
        }
    }
    if (order.size() < 2 * project.tasks().size()) {
        refuseLoop(project, edges, waits);
    }
    return order;
}

} // namespace

TaskNetwork::TaskNetwork(const Project& project, Ties ties) : m_tasks(project)
{
    const std::vector<const Task*> walk = walkDown(project);
    std::vector<Edge> edges;
    for (const Task* task : walk) {
        Place& place = m_tasks[task->id];
        edges.emplace_back(opening(task->id), closing(task->id));
        if (const Task* parent = project.find(task->parent)) {
            place.summary = parent->summary ? parent->id : m_tasks[parent->id].summary;
            place.leader = parent->summary ? TaskId() : parent->id;
            edges.emplace_back(parent->summary ? opening(parent->id) : closing(parent->id), opening(task->id));
        }
        if (place.summary) {
            edges.emplace_back(closing(task->id), closing(place.summary));
        }
    }
    if (ties == Ties::All) {
        const PerTask<Extent> extents = extentsOf(project, walk);
        for (const Dependency& dependency : project.dependencies()) {
            if (!extents[dependency.predecessor].meets(extents[dependency.successor]) &&
                !isLevelOfEffort(project.at(dependency.predecessor))) {
                m_tasks[dependency.successor].into.push_back(&dependency);
                edges.emplace_back(closing(dependency.predecessor), opening(dependency.successor));
            }
        }
    }
    for (const Node node : sorted(project, edges)) {
        m_order.push_back({taskAt(node), node % 2 == 1});
    }
}

} // namespace gantry
