#include "app/window/import/difference_view.h"

namespace gantry {
namespace {

template <typename Record>
void putBack(Project& shown, const Project& before)
{
    before.table<Record>().forEachDifference(Table<Record>(shown.table<Record>()),
                                             [&](const auto& was, const auto& is) {
                                                 if (!is) {
                                                     shown.table<Record>().set(was->id, was);
                                                 }
                                             });
}

} // namespace

DifferenceGroup groupOf(const Difference& difference)
{
    using enum DifferenceGroup;
    if (difference.task || difference.guess) {
        return difference.task ? Tasks : Guessed;
    }
    return std::array{Added, Changed, Removed}[static_cast<std::size_t>(difference.kind)];
}

Colour colourOf(DifferenceGroup group)
{
    constexpr std::array<Colour, differenceGroupCount> colours{
        {{170, 70, 220}, {200, 36, 30}, {255, 190, 36}, {32, 184, 128}, {90, 200, 235}}};
    return colours[static_cast<std::size_t>(group)];
}

Project projectShowingAll(const ImportDifferences& differences)
{
    Project shown = differences.after();
    putBack<Model>(shown, differences.before());
    putBack<Texture>(shown, differences.before());
    putBack<Material>(shown, differences.before());
    putBack<MeshRecord>(shown, differences.before());
    putBack<Object>(shown, differences.before());
    shown.table<Link>() = {};
    shown.table<Route>() = {};
    return shown;
}

std::vector<ObjectId> objectsOf(const ImportDifferences& differences, std::span<const Difference> chosen)
{
    std::vector<ObjectId> objects;
    std::unordered_set<TaskId> tasks;
    for (const Difference& difference : chosen) {
        if (difference.object) {
            objects.push_back(difference.object);
        } else {
            tasks.insert(difference.task);
        }
    }
    for (const Project* project : {&differences.before(), &differences.after()}) {
        for (auto link = project->links().begin(); !tasks.empty() && link != project->links().end(); ++link) {
            if (tasks.contains(link->task)) {
                objects.push_back(link->object);
            }
        }
    }
    std::ranges::sort(objects);
    objects.erase(std::unique(objects.begin(), objects.end()), objects.end());
    return objects;
}

std::map<ObjectId, Colour> coloursOf(const ImportDifferences& differences, std::span<const Difference> shown)
{
    std::map<ObjectId, Colour> colours;
    std::vector<Difference> rescheduled;
    for (const Difference& difference : shown) {
        if (difference.object) {
            colours[difference.object] = colourOf(groupOf(difference));
        } else if (difference.kind != DifferenceKind::Changed || differences.before().at(difference.task).period() !=
                                                                     differences.after().at(difference.task).period()) {
            rescheduled.push_back(difference);
        }
    }
    for (const ObjectId object : objectsOf(differences, rescheduled)) {
        colours.try_emplace(object, colourOf(DifferenceGroup::Tasks));
    }
    return colours;
}

} // namespace gantry
