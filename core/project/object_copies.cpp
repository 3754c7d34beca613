#include "core/project/object_copies.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/object_grouping.h"
#include "core/project/object_origin.h"

#include <fmt/format.h>

#include <charconv>
#include <unordered_map>
#include <unordered_set>

namespace gantry {
namespace {

void checkCount(double count)
{
    if (count < 2 || count > mostArrayPlaces) {
        throw Error({.cause = fmt::format("an array has from 2 to {} places, counting the original, and this has {}",
                                          formatCount(mostArrayPlaces), count)});
    }
}

[[noreturn]] void refuseHeap(std::string_view what)
{
    throw Error({.cause = fmt::format("the {} is 0, so the copies would stand on one spot", what)});
}

/// "Pump (3)" is the third "Pump". A name with no such number is the first.
std::pair<std::string_view, std::int64_t> stemAndNumber(std::string_view name)
{
    const std::size_t open = name.rfind(" (");
    std::int32_t number = 0;
    if (open != std::string_view::npos && name.ends_with(')')) {
        const char* last = &name.back();
        if (std::from_chars(&name[open + 2], last, number).ptr == last && number > 0) {
            return {name.substr(0, open), number};
        }
    }
    return {name, 1};
}

/// The chosen objects, and the groups that hold them within their branches.
std::vector<ObjectId> withTheirGroups(const Project& project, std::span<const ObjectId> objects)
{
    const std::vector<ObjectId> branches = chosenBranches(project, objects);
    std::unordered_set<ObjectId> all(branches.begin(), branches.end());
    all.insert(objects.begin(), objects.end());
    for (const ObjectId object : objects) {
        for (ObjectId id = object; id && !std::ranges::binary_search(branches, id); id = project.at(id).parent) {
            if (project.at(id).isGroup()) {
                all.insert(id);
            }
        }
    }
    std::vector<ObjectId> sorted(all.begin(), all.end());
    std::ranges::sort(sorted);
    return sorted;
}

} // namespace

std::vector<Pose> linearArray(int count, const Vec3& stepMetres)
{
    checkCount(count);
    if (stepMetres == Vec3(0)) {
        refuseHeap("step");
    }
    std::vector<Pose> shifts;
    for (int place = 1; place < count; ++place) {
        shifts.push_back({stepMetres * static_cast<double>(place)});
    }
    return shifts;
}

std::vector<Pose> gridArray(const std::array<int, 3>& counts, const Vec3& stepMetres)
{
    double places = 1;
    for (int axis = 0; axis < 3; ++axis) {
        const int count = counts[static_cast<std::size_t>(axis)];
        places *= std::max(count, 0);
        if (count > 1 && stepMetres[axis] == 0) {
            refuseHeap(fmt::format("step along {}", "XYZ"[axis]));
        }
    }
    checkCount(places);
    std::vector<Pose> shifts;
    for (int place = 1; place < places; ++place) {
        const glm::ivec3 cell(place % counts[0], place / counts[0] % counts[1], place / counts[0] / counts[1]);
        shifts.push_back({stepMetres * Vec3(cell)});
    }
    return shifts;
}

std::vector<Pose> circularArray(int count, const Vec3& centre, double degrees, const std::optional<Vec3>& unturned)
{
    checkCount(count);
    if (!(std::abs(degrees) <= 360)) {
        throw Error({.cause = fmt::format("the angle is {}, and must be from -360 to 360 degrees", degrees)});
    }
    if (degrees == 0) {
        refuseHeap("angle");
    }
    const double step = glm::radians(degrees) / (std::abs(degrees) == 360 ? count : count - 1);
    std::vector<Pose> shifts;
    for (int place = 1; place < count; ++place) {
        const Pose turn = Pose{centre, turnAboutZ(step * place)} * Pose{-centre};
        shifts.push_back(unturned ? Pose{turn.toWorld(*unturned) - *unturned} : turn);
    }
    return shifts;
}

std::vector<ObjectCopy> copyObjects(Project& draft, std::span<const ObjectId> objects, std::span<const Pose> shifts)
{
    if (objects.size() * shifts.size() > mostCopiedObjects) {
        throw Error(
            {.cause = fmt::format("that would make {}, and one edit may make {} at most",
                                  counted(objects.size() * shifts.size(), "object"), formatCount(mostCopiedObjects))});
    }
    const Project before = draft;
    const std::vector<ObjectId> originals = withTheirGroups(before, objects);
    std::unordered_map<std::string_view, std::int64_t> lastNumbers;
    for (const ObjectId id : originals) {
        lastNumbers[stemAndNumber(before.at(id).name).first] = 1;
    }
    for (const Object& object : before.objects()) {
        const auto [stem, number] = stemAndNumber(object.name);
        if (const auto last = lastNumbers.find(stem); last != lastNumbers.end()) {
            last->second = std::max(last->second, number);
        }
    }

    std::vector<ObjectCopy> copies;
    for (const Pose& shift : shifts) {
        // A parent may have a higher id than its child, so the ids are settled first.
        const std::int64_t firstId = draft.objects().lastId() + 1;
        const auto copyOf = [&](ObjectId id) {
            const auto found = std::ranges::lower_bound(originals, id);
            return found != originals.end() && *found == id ? ObjectId{firstId + (found - originals.begin())} : id;
        };
        for (const ObjectId id : originals) {
            const std::string_view stem = stemAndNumber(before.at(id).name).first;
            Object copy = madeInGantry(before.at(id));
            copy.id = copyOf(id);
            copy.parent = copyOf(copy.parent);
            copy.name = fmt::format("{} ({})", stem, ++lastNumbers[stem]);
            copy.pose = shift * copy.pose;
            if (!isPlausible(copy.pose.position)) {
                throw Error({.place = fmt::format("object '{}'", before.at(id).name),
                             .cause = "a copy would be more than 100,000 km from the origin"});
            }
            if (!copy.isGroup()) {
                copies.push_back({id, copy.id});
            }
            draft.put(std::move(copy));
        }
    }
    return copies;
}

} // namespace gantry
