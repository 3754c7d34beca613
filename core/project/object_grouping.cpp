#include "core/project/object_grouping.h"

#include "core/base/error.h"
#include "core/project/ancestry.h"
#include "core/project/folded_text.h"
#include "core/project/object_origin.h"
#include "core/project/object_removal.h"

#include <unordered_set>
#include <utility>

namespace gantry {
namespace {

/// A value for each object, and one for the top of the tree.
template <typename Value>
class PerObject {
public:
    explicit PerObject(const Project& project) : m_values(static_cast<std::size_t>(project.objects().lastId()) + 1) {}

    Value& operator[](ObjectId id) { return m_values[static_cast<std::size_t>(id.value)]; }

private:
    std::vector<Value> m_values;
};

std::vector<ObjectId> childrenOf(const Project& project, const std::unordered_set<ObjectId>& parents)
{
    std::vector<ObjectId> children;
    for (const Object& object : project.objects()) {
        if (parents.contains(object.parent)) {
            children.push_back(object.id);
        }
    }
    return children;
}

/// The nearest that is above them all. None if only the top is.
ObjectId commonAncestor(const Project& project, std::span<const ObjectId> branches)
{
    std::vector<ObjectId> line;
    for (ObjectId id = project.at(branches.front()).parent; id; id = project.at(id).parent) {
        line.push_back(id);
    }
    auto nearest = line.begin();
    for (const ObjectId branch : branches) {
        auto met = line.end();
        for (ObjectId id = project.at(branch).parent; id && met == line.end(); id = project.at(id).parent) {
            met = std::ranges::find(line, id);
        }
        nearest = std::max(nearest, met);
    }
    return nearest == line.end() ? ObjectId() : *nearest;
}

/// Returns the parent that it had.
ObjectId moveUnder(Project& draft, ObjectId id, ObjectId parent)
{
    Object object = draft.at(id);
    const ObjectId left = std::exchange(object.parent, parent);
    object.regrouped = true;
    draft.put(std::move(object));
    return left;
}

} // namespace

std::vector<ObjectId> chosenBranches(const Project& project, std::span<const ObjectId> objects)
{
    struct Tally {
        std::size_t solids = 0; ///< Itself and all below it.
        std::size_t chosen = 0;
        bool isChosen = false;
        bool wrapsAGroup = false; ///< One group holds all that it does.
    };
    PerObject<Tally> tallies(project);
    for (const ObjectId id : objects) {
        tallies[project.at(id).id].isChosen = true;
    }
    for (const Object& object : project.objects()) {
        for (ObjectId id = object.isGroup() ? ObjectId() : object.id; id; id = project.at(id).parent) {
            ++tallies[id].solids;
            tallies[id].chosen += tallies[object.id].isChosen ? 1 : 0;
        }
    }
    for (const Object& object : project.objects()) {
        if (object.parent && tallies[object.id].solids == tallies[object.parent].solids) {
            tallies[object.parent].wrapsAGroup = true;
        }
    }
    std::unordered_set<ObjectId> whole;
    for (const Object& object : project.objects()) {
        const Tally& tally = tallies[object.id];
        if (object.isGroup() ? tally.solids > 1 && tally.chosen == tally.solids && !tally.wrapsAGroup
                             : tally.isChosen) {
            whole.insert(object.id);
        }
    }
    std::vector<ObjectId> branches;
    std::ranges::copy_if(whole, std::back_inserter(branches),
                         [&](ObjectId id) { return !isAtOrBelow(project, project.at(id).parent, whole); });
    std::ranges::sort(branches);
    return branches;
}

const Object* groupOfExactly(const Project& project, std::span<const ObjectId> objects)
{
    const std::vector<ObjectId> branches = chosenBranches(project, objects);
    return branches.size() == 1 && project.at(branches[0]).isGroup() ? &project.at(branches[0]) : nullptr;
}

ObjectId groupObjects(Project& draft, std::span<const ObjectId> objects, std::string_view name)
{
    if (trimmed(name).empty()) {
        throw Error({.cause = "a group needs a name"});
    }
    std::vector<ObjectId> branches = chosenBranches(draft, objects);
    if (branches.empty()) {
        throw Error({.cause = "there is nothing to group"});
    }
    // Inside the group and not round it, so that ungrouping the same objects dissolves the new one.
    if (branches.size() == 1 && draft.at(branches[0]).isGroup()) {
        branches = childrenOf(draft, {branches[0]});
    }
    const ObjectId above = commonAncestor(draft, branches);
    const ObjectId group = draft.put(madeInGantry(
        {.model = draft.at(above ? above : branches[0]).model, .parent = above, .name = std::string(trimmed(name))}));
    std::vector<ObjectId> left;
    left.reserve(branches.size());
    for (const ObjectId branch : branches) {
        left.push_back(moveUnder(draft, branch, group));
    }
    removeEmptyGroups(draft, std::move(left));
    return group;
}

void ungroupObjects(Project& draft, std::span<const ObjectId> objects)
{
    const Project before = draft;
    std::unordered_set<ObjectId> dissolved;
    std::vector<ObjectId> rising;
    for (const ObjectId branch : chosenBranches(before, objects)) {
        if (before.at(branch).isGroup()) {
            dissolved.insert(branch);
        } else if (before.at(branch).parent) {
            rising.push_back(branch);
        }
    }
    std::ranges::copy(childrenOf(before, dissolved), std::back_inserter(rising));
    if (rising.empty()) {
        throw Error({.cause = "none of the objects is in a group"});
    }
    std::vector<ObjectId> left;
    left.reserve(rising.size());
    for (const ObjectId id : rising) {
        left.push_back(moveUnder(draft, id, before.at(before.at(id).parent).parent));
    }
    removeEmptyGroups(draft, std::move(left));
}

void removeEmptyGroups(Project& draft, std::vector<ObjectId> candidates)
{
    PerObject<std::size_t> children(draft);
    for (const Object& object : draft.objects()) {
        ++children[object.parent];
    }
    std::erase_if(candidates, [&](ObjectId id) {
        return draft.find(id) == nullptr || !draft.at(id).isGroup() || children[id] > 0;
    });
    if (!candidates.empty()) {
        discardObjects(draft, candidates);
    }
}

} // namespace gantry
