#include "app/cli/view_output.h"

#include "app/render/saved_view.h"
#include "core/base/number_text.h"
#include "core/scene/sections.h"

#include <fmt/ranges.h>

namespace gantry {

Json viewJson(const SavedView& view)
{
    Json sections = Json::array();
    for (const CutPlane& plane : view.sections) {
        sections.push_back({{"normal", toJson(plane.normal)}, {"offset", plane.offset}});
    }
    return {{"name", view.name},
            {"eye", toJson(view.eye)},
            {"target", toJson(cameraOf(view).target())},
            {"fov", view.fovDegrees},
            {"orthographic", view.orthographic},
            {"date", toJson(view.date)},
            {"hidden", view.hidden.size()},
            {"isolated", view.isolated.size()},
            {"ghost", view.ghostOthers},
            {"sections", sections},
            {"colour_by", view.colourBy.empty() ? Json() : Json(view.colourBy)},
            {"thumbnail", view.thumbnail.bytes != nullptr}};
}

Json noteJson(const Project& project, const Note& note)
{
    const Object* object = project.find(note.object);
    return {{"id", note.id.value},         {"text", note.text},
            {"point", toJson(note.point)}, {"object", object != nullptr ? Json(object->name) : Json()},
            {"author", note.author},       {"time", toJson(std::optional(note.time))}};
}

std::string viewSummary(const SavedView& view)
{
    std::vector<std::string> parts{view.orthographic ? "orthographic" : "perspective"};
    if (!view.sections.empty()) {
        parts.push_back(sectionBoxOf(view.sections) ? "section box" : counted(view.sections.size(), "section plane"));
    }
    if (!view.hidden.empty()) {
        parts.push_back(formatCount(view.hidden.size()) + " hidden");
    }
    if (!view.isolated.empty()) {
        parts.push_back(formatCount(view.isolated.size()) + (view.ghostOthers ? " among ghosts" : " isolated"));
    }
    if (!view.colourBy.empty()) {
        parts.push_back("coloured by " + view.colourBy);
    }
    return fmt::to_string(fmt::join(parts, ", "));
}

} // namespace gantry
