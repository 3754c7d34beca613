#include "core/scene/cranes/whole_cranes.h"

#include "core/base/error.h"
#include "core/scene/cranes/crane_edits.h"
#include "core/scene/cranes/crane_parts.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry {
namespace {

bool isNear(const Pose& one, const Pose& other)
{
    constexpr double slack = 1e-6;
    const Quat turn = one.rotation * glm::conjugate(other.rotation);
    return glm::distance(one.position, other.position) < slack && glm::length(Vec3(turn.x, turn.y, turn.z)) < slack;
}

void keepWhole(const Project& before, Project& draft, Crane crane)
{
    const auto refuseFor = [&](ObjectId part, std::string_view rule) {
        throw Error({.place = fmt::format("object '{}'", before.at(part).name),
                     .cause = fmt::format("it is part of the crane '{}', {}", crane.name, rule)});
    };
    const std::string asAWhole =
        fmt::format("only as a whole; pick all of it, with {}=\"{}\"", craneProperty, crane.name);
    for (const ObjectId part : crane.parts) {
        if (draft.find(part) == nullptr) {
            refuseFor(part, "which can be deleted " + asAWhole);
        }
        if (draft.at(part).mesh != before.at(part).mesh) {
            refuseFor(part, "which cannot be scaled; change its dimensions instead");
        }
        if (draft.at(part).parent != before.at(part).parent) {
            refuseFor(part, "whose parts stay in its own group");
        }
        for (const std::string_view key : {craneProperty, craneJobProperty}) {
            if (draft.at(part).properties.find(key) != before.at(part).properties.find(key)) {
                refuseFor(part, fmt::format("which sets its property '{}'", key));
            }
        }
    }
    const auto moved =
        std::ranges::find_if(crane.parts, [&](ObjectId part) { return draft.at(part).pose != before.at(part).pose; });
    if (moved == crane.parts.end()) {
        return;
    }
    // About the part itself, since a turn about the world's origin loses precision at survey coordinates.
    const Pose from{before.at(*moved).pose.position};
    const Vec3 ahead = draft.at(*moved).pose.rotation * glm::conjugate(before.at(*moved).pose.rotation) * Vec3(1, 0, 0);
    const double radians = std::atan2(ahead.y, ahead.x);
    const Pose to{draft.at(*moved).pose.position, turnAboutZ(radians)};
    for (const ObjectId part : crane.parts) {
        if (!isNear(to * (from.inverse() * before.at(part).pose), draft.at(part).pose)) {
            refuseFor(*moved, "which stays upright and moves " + asAWhole);
        }
    }
    const auto tidy = [](auto value) { return glm::round(value * 1e6) / 1e6; };
    crane.base = tidy(to.toWorld(from.toLocal(crane.base)));
    crane.headingDegrees = tidy(std::remainder(crane.headingDegrees + glm::degrees(radians), 360));
    putCrane(draft, std::move(crane));
}

} // namespace

void keepCranesWhole(const Project& before, Project& draft)
{
    for (const Crane& crane : before.table<Crane>()) {
        if (draft.find(crane.id) != nullptr) {
            keepWhole(before, draft, crane);
        }
    }
}

} // namespace gantry
