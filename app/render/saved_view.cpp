#include "app/render/saved_view.h"

#include "core/project/colour_key.h"
#include "core/project/object_role.h"
#include "core/project/value_lookup.h"

namespace gantry {
namespace {

/// A zone in a solid colour would hide all that is in it.
constexpr std::uint8_t colouredZoneOpacity = 60;

std::map<ObjectId, Colour> coloursBy(const Project& project, const std::string& property)
{
    std::vector<std::pair<ObjectId, Colour>> colours;
    for (const ColourKeyRow& row : colourKeyOf(project, property).rows) {
        const auto before = std::ssize(colours);
        for (const ObjectId object : row.objects) {
            colours.emplace_back(object, row.colour);
        }
        std::inplace_merge(colours.begin(), colours.begin() + before, colours.end());
    }
    ValueLookup role(roleProperty);
    for (auto& [id, colour] : colours) {
        if (const Object& object = project.at(id); role.of(object) && roleOf(object) == ObjectRole::Zone) {
            colour.opacity = colouredZoneOpacity;
        }
    }
    return {colours.begin(), colours.end()};
}

} // namespace

Camera cameraOf(const SavedView& view)
{
    return {view.eye,
            glm::radians(view.yawDegrees),
            glm::radians(view.pitchDegrees),
            glm::radians(view.fovDegrees),
            view.focusMetres,
            view.orthographic};
}

SavedView savedViewOf(const Camera& camera, const Appearance& appearance, std::optional<SiteTime> date)
{
    return {.eye = camera.eye,
            .yawDegrees = glm::degrees(camera.yawRadians),
            .pitchDegrees = std::clamp(glm::degrees(camera.pitchRadians), -90.0, 90.0),
            .fovDegrees = glm::degrees(camera.fovRadians),
            .focusMetres = camera.focusMetres,
            .orthographic = camera.orthographic,
            .date = date,
            .hidden = appearance.hidden,
            .isolated = appearance.isolated,
            .ghostOthers = appearance.ghostOthers,
            .sections = appearance.sections,
            .colourBy = appearance.colourBy};
}

RenderOptions withAppearance(RenderOptions options, const Project& project, const Appearance& appearance)
{
    options.hidden.insert(options.hidden.end(), appearance.hidden.begin(), appearance.hidden.end());
    options.isolated = appearance.isolated;
    options.ghostOthers = appearance.ghostOthers;
    options.sections = appearance.sections;
    std::map<ObjectId, Colour> colours = coloursBy(project, appearance.colourBy);
    for (const auto& [object, colour] : options.colours) {
        colours.insert_or_assign(object, colour);
    }
    options.colours = std::move(colours);
    return options;
}

} // namespace gantry
