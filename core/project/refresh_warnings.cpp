#include "core/project/refresh_warnings.h"

#include "core/base/number_text.h"
#include "core/project/model_placement.h"
#include "core/project/object_origin.h"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace gantry {
namespace {

using Warnings = std::vector<std::string>;

constexpr double noticeableMetres = 0.01;
constexpr double noticeableDegrees = 0.1;

void warnOfGuesses(Warnings& warnings, const Project& before, const Project& after, std::span<const Guess> guesses)
{
    std::map<std::pair<MatchBasis, bool>, std::vector<ObjectId>> byKind;
    for (const Guess& guess : guesses) {
        const std::string& was = before.at(guess.object).guid;
        byKind[{guess.basis, !was.empty() && was != after.at(guess.object).guid}].push_back(guess.object);
    }
    for (const auto& [kind, objects] : byKind) {
        const std::string& name = before.at(objects.front()).name;
        const bool one = objects.size() == 1;
        warnings.push_back(fmt::format(
            "{}{} matched by a guess, from {}, and {}",
            one ? fmt::format("'{}'", name) : fmt::format("{}, such as '{}',", counted(objects.size(), "object"), name),
            kind.second ? (one ? " has a new GUID; it is" : " have new GUIDs; they are") : (one ? " is" : " are"),
            wordFor(kind.first), one ? "keeps its id and links" : "keep their ids and links"));
    }
}

void warnOfMove(Warnings& warnings, const JointMove& move)
{
    const double degrees = glm::degrees(2 * std::acos(std::min(std::abs(move.pose.rotation.w), 1.0)));
    const Vec3 shift = glm::round(move.pose.position * 1000.0) / 1000.0 + 0.0;
    if (move.scale != 1) {
        warnings.push_back(fmt::format(
            "the whole model is {:.4g} times the size that it was; if that is not meant, check --unit", move.scale));
    } else if (degrees > noticeableDegrees) {
        warnings.push_back(fmt::format("the whole model has turned by {:.1f}° in the file; if that is not meant, check "
                                       "--up, or place it with --at and --turn",
                                       degrees));
    } else if (glm::length(shift) > noticeableMetres) {
        warnings.push_back(
            fmt::format("the whole model has moved by {},{},{} m in the file; if that is not meant, place "
                        "it with --at",
                        shift.x, shift.y, shift.z));
    }
}

void warnOfAnotherModel(Warnings& warnings, const Project& before, const Project& after, ModelId model)
{
    std::size_t had = 0;
    std::size_t kept = 0;
    for (const Object& object : before.objects()) {
        if (object.model == model && !object.isGroup() && !isMadeInGantry(object)) {
            ++had;
            kept += after.find(object.id) != nullptr ? 1 : 0;
        }
    }
    if (5 * kept < had) {
        warnings.push_back(fmt::format(
            "the file replaces the model '{}', but has {} of its {}; if it is another model, "
            "give it a name of its own with --name",
            before.at(model).name, kept == 0 ? "none" : "only " + formatCount(kept), counted(had, "object")));
    }
}

void warnOfLosses(Warnings& warnings, const Project& before, const Project& after)
{
    const auto isLost = [&](const Link& link) { return link.isByHand() && after.find(link.object) == nullptr; };
    if (const auto lost = std::ranges::find_if(before.links(), isLost); lost != before.links().end()) {
        warnings.push_back(
            fmt::format("lost {} made by hand, as objects such as '{}' are no longer in the file",
                        counted(static_cast<std::size_t>(std::ranges::count_if(before.links(), isLost)), "link"),
                        before.at(lost->object).name));
    }
    for (const Route& route : before.table<Route>()) {
        if (after.find(route.id) == nullptr) {
            warnings.push_back(
                fmt::format("lost the route of '{}' in task {}, as its objects are no longer in the file",
                            before.at(route.objects.front()).name, before.at(route.task).code));
        }
    }
    for (const Elevator& was : before.table<Elevator>()) {
        const Elevator* is = after.find(was.id);
        if (is == nullptr) {
            warnings.push_back(fmt::format("lost the elevator '{}', as its car is no longer in the file", was.name));
        } else if (const double rise = riseOf(*is, before, after);
                   std::abs(rise) > noticeableMetres && is->stops == was.stops) {
            warnings.push_back(
                fmt::format("the car of the elevator '{}' is {:.3f} m {} than it was, but its stops stay; check them",
                            was.name, std::abs(rise), rise > 0 ? "higher" : "lower"));
        }
    }
}

} // namespace

Warnings refreshWarnings(const Project& before, const Project& after, ModelId model, std::span<const Guess> guesses,
                         const std::optional<JointMove>& moveOfAll)
{
    Warnings warnings;
    warnOfAnotherModel(warnings, before, after, model);
    if (moveOfAll) {
        warnOfMove(warnings, *moveOfAll);
    }
    warnOfGuesses(warnings, before, after, guesses);
    warnOfLosses(warnings, before, after);
    return warnings;
}

} // namespace gantry
