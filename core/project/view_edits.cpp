#include "core/project/view_edits.h"

#include "core/base/distinct.h"
#include "core/project/named_records.h"

#include <fmt/format.h>

#include <cmath>

namespace gantry {
namespace {

void checkCamera(const SavedView& view)
{
    const bool sound = isPlausible(view.eye) && std::isfinite(view.yawDegrees) && std::abs(view.pitchDegrees) <= 90 &&
                       view.fovDegrees > 0 && view.fovDegrees < 180 && view.focusMetres > 0 &&
                       std::isfinite(view.focusMetres);
    if (!sound) {
        throw Error(
            {.place = "view '" + view.name + "'", .cause = "its camera's place, direction or lens is out of range"});
    }
}

void checkSections(const SavedView& view)
{
    const std::string place = "view '" + view.name + "'";
    if (view.sections.size() > mostSections) {
        throw Error({.place = place, .cause = fmt::format("a view can have at most {} section planes", mostSections)});
    }
    for (const CutPlane& plane : view.sections) {
        if (!isPlausible(plane.normal) || plane.normal == Vec3(0) || !std::isfinite(plane.offset)) {
            throw Error({.place = place, .cause = "a section plane needs a direction and a place"});
        }
    }
}

void keepKnown(const Project& project, std::vector<ObjectId>& objects)
{
    std::erase_if(objects, [&](ObjectId id) {
        const Object* object = project.find(id);
        return object == nullptr || object->isGroup();
    });
    sortDistinct(objects);
}

} // namespace

const SavedView& viewNamed(const Project& project, std::string_view name)
{
    return recordNamed<SavedView>(project, name, "view");
}

std::string unusedViewName(const Project& project)
{
    return distinctName(project, SavedView(), "View", "view");
}

SavedViewId putView(Project& draft, SavedView view)
{
    if (const auto* same = findNamed<SavedView>(draft, view.name); same != nullptr && !view.id) {
        view.id = same->id;
    }
    view.name = distinctName(draft, view, "View", "view");
    checkCamera(view);
    checkSections(view);
    keepKnown(draft, view.hidden);
    keepKnown(draft, view.isolated);
    return draft.put(std::move(view));
}

Change saveViewChange(const Project& project, SavedView view)
{
    Project draft = project;
    const SavedViewId id = putView(draft, std::move(view));
    return {(project.find(id) == nullptr ? "Save view " : "Update view ") + draft.at(id).name, project, draft};
}

Change renameViewChange(const Project& project, SavedViewId view, const std::string& name)
{
    if (trimmed(name).empty()) {
        throw Error({.cause = "a view needs a name"});
    }
    SavedView renamed = project.at(view);
    renamed.name = name;
    Project draft = project;
    putView(draft, std::move(renamed));
    return {"Rename view " + project.at(view).name + " to " + draft.at(view).name, project, draft};
}

Change removeViewChange(const Project& project, SavedViewId view)
{
    const std::string summary = "Delete view " + project.at(view).name;
    Project draft = project;
    draft.table<SavedView>().remove(view);
    return {summary, project, draft};
}

} // namespace gantry
