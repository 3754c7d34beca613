#include "app/actions/import_differences.h"

#include <fmt/format.h>

#include <cmath>
#include <unordered_map>

namespace gantry {
namespace {

using Ways = std::vector<std::string>;

constexpr std::size_t mostPropertiesNamed = 4;
constexpr double noticeableMetres = 0.0005;
constexpr double noticeableDegrees = 0.05;

void addIf(Ways& ways, bool differs, std::string way)
{
    if (differs) {
        ways.push_back(std::move(way));
    }
}

void addProperties(Ways& ways, const Properties& was, const Properties& is)
{
    Ways all;
    for (const auto& [key, value] : is.entries()) {
        const std::optional<std::string_view> old = was.find(key);
        if (old != value) {
            all.push_back(old ? fmt::format("{}: {} → {}", key, *old, value) : fmt::format("{} set to {}", key, value));
        }
    }
    for (const auto& [key, value] : was.entries()) {
        addIf(all, !is.find(key), key + " removed");
    }
    if (all.size() > mostPropertiesNamed) {
        const std::size_t more = all.size() - mostPropertiesNamed + 1;
        all.resize(mostPropertiesNamed);
        all.back() = fmt::format("{} more properties", more);
    }
    ways.insert(ways.end(), all.begin(), all.end());
}

void addGeometry(Ways& ways, const Project& before, const Object& was, const Project& after, const Object& is)
{
    if (was.mesh == is.mesh) {
        const double metres = glm::distance(was.pose.position, is.pose.position);
        const double cosine = std::min(std::abs(glm::dot(was.pose.rotation, is.pose.rotation)), 1.0);
        const double degrees = glm::degrees(2 * std::acos(cosine));
        addIf(ways, metres > noticeableMetres, fmt::format("moved {} m", std::round(metres * 1000) / 1000));
        addIf(ways, degrees > noticeableDegrees, fmt::format("turned {}°", std::round(degrees * 10) / 10));
        addIf(ways, was.pose != is.pose && metres <= noticeableMetres && degrees <= noticeableDegrees,
              "moved by a hair");
        return;
    }
    const Box old = boundsOf(before.meshOf(was), was.pose);
    const Box now = boundsOf(after.meshOf(is), is.pose);
    const auto sizeOf = [](const Box& box) {
        const Vec3 size = glm::round(box.size() * 1000.0) / 1000.0;
        return fmt::format("{} × {} × {}", size.x, size.y, size.z);
    };
    const double metres = glm::distance(old.centre(), now.centre());
    const double growth = glm::distance(old.size(), now.size());
    ways.push_back(growth > 4 * noticeableMetres ? fmt::format("reshaped from {} to {} m", sizeOf(old), sizeOf(now))
                                                 : "other triangles, same size");
    addIf(ways, metres > growth + 2 * noticeableMetres, fmt::format("moved {} m", std::round(metres * 1000) / 1000));
}

Ways waysOfObject(const Project& before, const Project& after, ObjectId id)
{
    const Object& was = before.at(id);
    const Object& is = after.at(id);
    Ways ways;
    addIf(ways, was.name != is.name, fmt::format("renamed from '{}'", was.name));
    addIf(ways, was.name == is.name && was.sourceName != is.sourceName,
          fmt::format("called '{}' in the file", is.sourceName));
    addGeometry(ways, before, was, after, is);
    addIf(ways, was.guid != is.guid, is.guid.empty() ? "no GUID" : "new GUID");
    if (was.parent != is.parent) {
        ways.push_back(is.parent ? fmt::format("put under '{}'", after.at(is.parent).name) : "taken out of its group");
    }
    addIf(ways, was.materials != is.materials, "other materials");
    addProperties(ways, was.properties, is.properties);
    addIf(ways, ways.empty(), "written differently in the file");
    return ways;
}

void addTime(Ways& ways, std::string_view label, std::optional<SiteTime> was, std::optional<SiteTime> is)
{
    if (was == is) {
        return;
    }
    if (!was || !is) {
        ways.push_back(fmt::format("{} {}", label, is ? formatDate(*is) : "removed"));
    } else if (formatDate(*was) == formatDate(*is)) {
        ways.push_back(fmt::format("{} {} → {}", label, formatClock(*was), formatClock(*is)));
    } else {
        const auto days = std::chrono::floor<std::chrono::days>(*is) - std::chrono::floor<std::chrono::days>(*was);
        ways.push_back(fmt::format("{} {} → {} ({:+} d)", label, formatDate(*was), formatDate(*is), days.count()));
    }
}

Ways waysOfTask(const Project& before, const Project& after, TaskId id, bool isRewired)
{
    const Task& was = before.at(id);
    const Task& is = after.at(id);
    if (was.origin != is.origin && is.origin == TaskOrigin::Dropped) {
        return {"no longer in the file, and kept for what it owns"};
    }
    Ways ways;
    addIf(ways, was.origin != is.origin,
          was.origin == TaskOrigin::Dropped ? "back in the file" : "taken over by the file");
    addIf(ways, was.name != is.name, fmt::format("renamed from '{}'", was.name));
    addTime(ways, "start", was.start, is.start);
    addTime(ways, "finish", was.finish, is.finish);
    addTime(ways, "actual start", was.actualStart, is.actualStart);
    addTime(ways, "actual finish", was.actualFinish, is.actualFinish);
    addTime(ways, "baseline start", was.baselineStart, is.baselineStart);
    addTime(ways, "baseline finish", was.baselineFinish, is.baselineFinish);
    addIf(ways, was.percentComplete != is.percentComplete,
          fmt::format("{:.4g}% → {:.4g}% complete", was.percentComplete.value_or(0), is.percentComplete.value_or(0)));
    if (was.parent != is.parent) {
        ways.push_back(is.parent ? fmt::format("put under '{}'", after.at(is.parent).name) : "put at the top level");
    }
    addIf(ways, isRewired, "other predecessors");
    addIf(ways, was.kind != is.kind, fmt::format("type {} → {}", wordFor(was.kind), wordFor(is.kind)));
    addIf(ways, was.milestone != is.milestone, is.milestone ? "made a milestone" : "no longer a milestone");
    addIf(ways, was.summary != is.summary, is.summary ? "made a summary" : "no longer a summary");
    addIf(ways, was.calendar != is.calendar, "another calendar");
    addIf(ways, was.objectGuids != is.objectGuids, "other objects");
    addProperties(ways, was.properties, is.properties);
    addIf(ways, ways.empty(), "written differently in the file");
    return ways;
}

bool differsBeyondItsRow(Task was, const Task& is)
{
    was.position = is.position;
    return was != is;
}

DifferenceKind kindOf(bool was, bool is)
{
    return !was ? DifferenceKind::Added : (is ? DifferenceKind::Changed : DifferenceKind::Removed);
}

} // namespace

ImportDifferences::ImportDifferences(Project before, Project after, std::span<const Guess> guesses)
    : m_before(std::move(before)), m_after(std::move(after))
{
    std::unordered_map<ObjectId, std::optional<MatchBasis>> bases;
    for (const Guess& guess : guesses) {
        bases[guess.object] = guess.basis;
    }
    m_before.objects().forEachDifference(m_after.objects(), [&](const auto& was, const auto& is) {
        if (const Object& object = is ? *is : *was; !object.isGroup()) {
            const auto guess = bases.find(object.id);
            m_all.push_back({.kind = kindOf(was != nullptr, is != nullptr),
                             .object = object.id,
                             .guess = guess != bases.end() ? guess->second : std::nullopt});
        }
    });

    m_before.dependencies().forEachDifference(
        m_after.dependencies(), [&](const auto& was, const auto& is) { m_rewired.insert((is ? is : was)->successor); });
    for (const Task& is : m_after.tasks()) {
        const Task* was = m_before.find(is.id);
        if (was == nullptr || m_rewired.contains(is.id) || (was != &is && differsBeyondItsRow(*was, is))) {
            m_all.push_back({.kind = kindOf(was != nullptr, true), .task = is.id});
        }
    }
    for (const Task& was : m_before.tasks()) {
        m_oldSchedules.insert(was.schedule);
        if (m_after.find(was.id) == nullptr) {
            m_all.push_back({.kind = DifferenceKind::Removed, .task = was.id});
        }
    }
}

const Object& ImportDifferences::objectOf(const Difference& difference) const
{
    return (difference.kind == DifferenceKind::Removed ? m_before : m_after).at(difference.object);
}

const Task& ImportDifferences::taskOf(const Difference& difference) const
{
    return (difference.kind == DifferenceKind::Removed ? m_before : m_after).at(difference.task);
}

std::string ImportDifferences::nameOf(const Difference& difference) const
{
    if (difference.object) {
        return objectOf(difference).name;
    }
    const Task& task = taskOf(difference);
    return task.code == task.name ? task.name : task.code + ' ' + task.name;
}

std::string ImportDifferences::ownerOf(const Difference& difference) const
{
    const Project& project = difference.kind == DifferenceKind::Removed ? m_before : m_after;
    return difference.object ? project.at(objectOf(difference).model).name : taskOf(difference).schedule;
}

Ways ImportDifferences::waysOf(const Difference& difference) const
{
    if (difference.kind != DifferenceKind::Changed) {
        return {};
    }
    return difference.object ? waysOfObject(m_before, m_after, difference.object)
                             : waysOfTask(m_before, m_after, difference.task, m_rewired.contains(difference.task));
}

bool ImportDifferences::isOfARefresh(const Difference& difference) const
{
    return difference.object ? m_before.find(objectOf(difference).model) != nullptr
                             : m_oldSchedules.contains(taskOf(difference).schedule);
}

} // namespace gantry
