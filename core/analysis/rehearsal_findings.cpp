#include "core/analysis/rehearsal_findings.h"

#include "core/project/mesh_hash.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry {
namespace {

char letterOf(FindingKind kind)
{
    constexpr std::string_view letters = "CMNZRLBUDXAEF";
    return letters.at(static_cast<std::size_t>(kind) - static_cast<std::size_t>(FindingKind::Static));
}

std::string textOf(const Vec3& point)
{
    // Whole tenths of a millimetre, which have no negative zero.
    constexpr double steps = 1e4;
    return fmt::format(" {} {} {}", std::llround(point.x * steps), std::llround(point.y * steps),
                       std::llround(point.z * steps));
}

std::string textOf(const Crane& crane)
{
    std::string text = textOf(crane.base) + textOf({crane.heightMetres, crane.lengthMetres, crane.tailMetres}) +
                       textOf({crane.headingDegrees, crane.widthMetres, crane.leastRadiusMetres});
    for (const Capacity& row : crane.chart) {
        text += fmt::format(" {} {}", row.radiusMetres, row.tonnes);
    }
    return text;
}

std::string textOf(const Project& project, const Route& route)
{
    std::string text = fmt::format(" {} {} {} {}", route.fromSeconds.value_or(-1), route.untilSeconds.value_or(-1),
                                   route.loadTonnes.value_or(-1), route.riggingTonnes);
    for (const RouteKey& key : route.keys) {
        text += fmt::format(" {}", key.at) + textOf(key.offset) +
                textOf({key.yawDegrees, key.pitchDegrees, key.rollDegrees});
    }
    for (const Vec3& stand : route.craneStands) {
        text += textOf(stand);
    }
    return route.crane ? text + textOf(project.at(route.crane)) : text;
}

} // namespace

std::string rehearsalCode(const Finding& finding)
{
    // Which of two movers is named first may change with the dates.
    const bool mutual = finding.kind == FindingKind::Moving || finding.kind == FindingKind::DoubleBooked;
    const bool swaps = mutual && std::pair(finding.b, finding.otherTask) < std::pair(finding.a, finding.task);
    const bool collides = finding.kind == FindingKind::Static || finding.kind == FindingKind::NearMiss;
    const TaskId other = collides ? TaskId() : finding.otherTask;
    std::string code;
    for (const std::int64_t id : swaps
                                     ? std::array{finding.b.value, finding.a.value, other.value, finding.task.value}
                                     : std::array{finding.a.value, finding.b.value, finding.task.value, other.value}) {
        code += id == 0 ? "" : fmt::format("{}{}", code.empty() ? "" : "-", id);
    }
    return letterOf(finding.kind) + code;
}

std::string rehearsalSentence(const Finding& finding)
{
    if (finding.kind == FindingKind::Static) {
        return fmt::format("{} hits {}{}{}", finding.aName, finding.bName, finding.detail.empty() ? "" : ". ",
                           finding.detail);
    }
    if (finding.kind == FindingKind::Moving) {
        return fmt::format("{} and {} meet, both moving", finding.aName, finding.bName);
    }
    if (finding.kind == FindingKind::NearMiss) {
        return fmt::format("{} passes {:.0f} mm from {}", finding.aName, finding.metres * 1000, finding.bName);
    }
    if (finding.kind == FindingKind::Zone) {
        return finding.at ? fmt::format("{} passes over {}", finding.aName, finding.bName)
                          : fmt::format("{} and {}: {}", finding.aName, finding.bName, finding.detail);
    }
    if (finding.kind == FindingKind::OutOfReach || finding.kind == FindingKind::OverCapacity) {
        return fmt::format("{} on {}: {}", finding.aName, finding.bName, finding.detail);
    }
    if (finding.kind == FindingKind::DoubleBooked) {
        return fmt::format("{} has no crane: {}", finding.aName, finding.detail);
    }
    return finding.detail.empty() ? finding.aName + (finding.bName.empty() ? "" : " and " + finding.bName)
                                  : finding.detail;
}

std::string rehearsalDigest(const Project& project, const Finding& finding)
{
    std::string text(wordFor(finding.kind));
    for (const ObjectId id : {std::min(finding.a, finding.b), std::max(finding.a, finding.b)}) {
        if (const Object* object = project.find(id); object != nullptr && !object->isGroup()) {
            text += project.at(object->mesh).hash;
            for (const Vec3& local : {Vec3(0), Vec3(10, 0, 0), Vec3(0, 10, 0)}) {
                text += textOf(object->pose.toWorld(local));
            }
        }
    }
    const bool ofMotion = finding.kind < FindingKind::Unsupported || finding.kind == FindingKind::OutsideAccess;
    for (const Route& route : project.table<Route>()) {
        if (ofMotion && (route.task == finding.task || route.task == finding.otherTask)) {
            text += textOf(project, route);
        }
    }
    const Task* first = project.find(std::min(finding.task, finding.otherTask));
    const Task* second = project.find(std::max(finding.task, finding.otherTask));
    if (first != nullptr && second != nullptr && finding.kind != FindingKind::Static) {
        for (const SiteTime time : {first->finish, second->start, second->finish}) {
            text += fmt::format(" {}", (time - first->start).count());
        }
    }
    return contentHash(text);
}

} // namespace gantry
