#include "core/analysis/finding_groups.h"

#include "core/analysis/findings.h"

#include <fmt/format.h>

#include <functional>
#include <map>
#include <unordered_map>

namespace gantry {
namespace {

/// About one storey of a plant.
constexpr double bandMetres = 5;

struct Place {
    std::string name;
    std::int64_t record = 0; ///< Tells apart objects or tasks that share a name.
    double rank = 0;         ///< A group comes where its lowest member does.
};

using Placer = std::function<Place(const Finding&)>;

Placer byObject(std::span<const Finding> findings)
{
    std::unordered_map<ObjectId, double> clashes;
    for (const Finding& finding : findings) {
        clashes[finding.a] += finding.a ? 1 : 0;
        clashes[finding.b] += finding.b ? 1 : 0;
    }
    return [clashes = std::move(clashes)](const Finding& finding) {
        const bool second = clashes.at(finding.b) > clashes.at(finding.a);
        const ObjectId object = second ? finding.b : finding.a;
        const std::string& name = second ? finding.bName : finding.aName;
        return Place{object || !name.empty() ? name : "No object", object.value, -clashes.at(object)};
    };
}

Place placeByLevel(const Project& project, const Finding& finding)
{
    if (const std::optional<std::string> level = levelOf(project, finding)) {
        const bool isBare = level->find_first_not_of("0123456789.+-") == std::string::npos;
        return {.name = fmt::format("{}{}", isBare ? "Level " : "", *level), .rank = finding.point.z};
    }
    const double bottom = std::floor(finding.point.z / bandMetres) * bandMetres + 0.0;
    return {.name = fmt::format("Height {} to {} m", bottom, bottom + bandMetres), .rank = finding.point.z};
}

Placer byTask(const Project& project)
{
    std::unordered_multimap<ObjectId, TaskId> bringing;
    for (const Link& link : project.links()) {
        if (link.kind != LinkKind::Demolish) {
            bringing.emplace(link.object, link.task);
        }
    }
    return [&project, bringing = std::move(bringing)](const Finding& finding) {
        // The nearest start rather than an equal one, since the schedule may have moved since the run.
        const std::optional<SiteTime> met = firstMet(finding);
        const auto gap = [&](const Task& task) { return std::pair(std::chrono::abs(task.start - *met), task.id); };
        const Task* own = project.find(finding.task);
        const Task* cause = own;
        for (const ObjectId object : {finding.a, finding.b}) {
            for (auto [link, end] = bringing.equal_range(object); met && own == nullptr && link != end; ++link) {
                const Task& task = project.at(link->second);
                cause = cause == nullptr || gap(task) < gap(*cause) ? &task : cause;
            }
        }
        if (cause == nullptr) {
            return Place{.name = "There from the start", .rank = std::numeric_limits<double>::lowest()};
        }
        return Place{cause->code + ' ' + cause->name, cause->id.value,
                     static_cast<double>(cause->start.time_since_epoch().count())};
    };
}

} // namespace

std::optional<std::string> levelOf(const Project& project, const Finding& finding)
{
    for (const Object* object : {project.find(finding.a), project.find(finding.b)}) {
        for (const char* key : {"level", "storey"}) {
            if (const auto level = object != nullptr ? object->properties.find(key) : std::nullopt) {
                return std::string(*level);
            }
        }
    }
    return std::nullopt;
}

std::vector<FindingGroup> groupFindings(const Project& project, std::span<const Finding> findings, Grouping grouping)
{
    Placer placeOf = [&](const Finding& finding) { return placeByLevel(project, finding); };
    if (grouping != Grouping::Level) {
        placeOf = grouping == Grouping::Object ? byObject(findings) : byTask(project);
    }
    std::map<std::pair<std::string, std::int64_t>, std::size_t> known;
    std::vector<std::pair<double, FindingGroup>> ranked;
    for (std::size_t index = 0; index < findings.size(); ++index) {
        const Place place = placeOf(findings[index]);
        const auto [entry, isNew] = known.try_emplace({place.name, place.record}, ranked.size());
        if (isNew) {
            ranked.emplace_back(place.rank, FindingGroup{.name = place.name});
        }
        auto& [rank, group] = ranked[entry->second];
        rank = std::min(rank, place.rank);
        group.members.push_back(index);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& one) { return one.first; });
    std::vector<FindingGroup> groups;
    groups.reserve(ranked.size());
    for (auto& [rank, group] : ranked) {
        groups.push_back(std::move(group));
    }
    return groups;
}

} // namespace gantry
