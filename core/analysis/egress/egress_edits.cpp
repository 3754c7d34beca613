#include "core/analysis/egress/egress_edits.h"

#include "core/project/named_records.h"

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr const char* eitherNoun = "muster point or work place";

} // namespace

std::string nounFor(EgressPointKind kind)
{
    return kind == EgressPointKind::Muster ? "muster point" : "work place";
}

const EgressPoint* findEgressPoint(const Project& project, std::string_view name)
{
    return findNamed<EgressPoint>(project, name);
}

const EgressPoint& egressPointNamed(const Project& project, std::string_view name)
{
    return recordNamed<EgressPoint>(project, name, eitherNoun);
}

Change putEgressPoint(const Project& project, EgressPoint point)
{
    point.name =
        distinctName(project, point, point.kind == EgressPointKind::Muster ? "Muster point" : "Work place", eitherNoun);
    const std::string place = fmt::format("{} '{}'", nounFor(point.kind), point.name);
    if (!isPlausible(point.point)) {
        throw Error({.place = place,
                     .cause = fmt::format("each coordinate must be a number within {:.0f} km of the origin",
                                          farthestCoordinateMetres / 1000)});
    }
    if (point.limitMetres && !(*point.limitMetres > 0 && *point.limitMetres <= farthestCoordinateMetres)) {
        throw Error({.place = place, .cause = "the longest walk allowed must be more than 0 m"});
    }
    if (point.task && project.find(point.task) == nullptr) {
        throw Error({.place = place, .cause = "its task has been deleted"});
    }
    if (point.id && project.find(point.id) == nullptr) {
        throw Error({.place = place, .cause = "it has been deleted"});
    }
    const std::string summary = (point.id ? "Change the " : "Add the ") + place;
    Project draft = project;
    draft.put(std::move(point));
    return {summary, project, draft};
}

Change removeEgressPoint(const Project& project, EgressPointId id)
{
    const EgressPoint& point = project.at(id);
    Project draft = project;
    draft.table<EgressPoint>().remove(id);
    return {fmt::format("Remove the {} '{}'", nounFor(point.kind), point.name), project, draft};
}

} // namespace gantry
