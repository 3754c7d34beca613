#include "app/cli/commands.h"

#include "app/actions/view_thumbnail.h"
#include "app/cli/shared_options.h"
#include "app/cli/text_output.h"
#include "app/cli/view_output.h"
#include "app/document/document.h"
#include "app/render/saved_view.h"
#include "app/render/view_framing.h"
#include "core/base/number_text.h"
#include "core/project/colour_key.h"
#include "core/project/filter.h"
#include "core/project/named_records.h"

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr double aspect = 16.0 / 9;

void refuseTogether(const Arguments& arguments, const std::string& one, const std::vector<std::string>& others)
{
    for (const std::string& other : others) {
        if (arguments.has(one) && arguments.has(other)) {
            throw UsageError("view", fmt::format("give {} or {}, not both", one, other));
        }
    }
}

void checkUsage(const Arguments& arguments)
{
    if (trimmed(arguments.text("NAME")).empty()) {
        throw UsageError("NAME", "a view needs a name");
    }
    if (arguments.has("--eye") != arguments.has("--target")) {
        throw UsageError("view", "give --eye and --target together");
    }
    refuseTogether(arguments, "--eye", {"--from", "--fit"});
    refuseTogether(arguments, "--isolate", {"--ghost-all-but"});
    refuseTogether(arguments, "--on", {"--no-date"});
    refuseTogether(arguments, "--orthographic", {"--perspective"});
    refuseTogether(arguments, "--section", {"--section-around", "--no-section"});
    refuseTogether(arguments, "--section-around", {"--no-section"});
}

std::vector<ObjectId> objectsOf(const Project& project, const Arguments& arguments, const std::string& option)
{
    std::vector<ObjectId> objects = selectObjects(project, arguments.text(option));
    if (objects.empty()) {
        throw Error({.place = option, .cause = fmt::format("'{}' picks no object", arguments.text(option))});
    }
    return objects;
}

std::vector<std::size_t> itemsOf(const Scene& scene, const Arguments& arguments, const std::string& option)
{
    std::vector<std::size_t> items;
    for (const ObjectId object : objectsOf(scene.project(), arguments, option)) {
        items.push_back(scene.itemOf(object).value());
    }
    return items;
}

/// "z<12" or "0.6,0.8,0<12".
CutPlane planeFrom(const std::string& text)
{
    const std::size_t sign = std::min(text.find_first_of("<>"), text.size());
    const std::string along = foldCase(trimmed(std::string_view(text).substr(0, sign)));
    const std::optional<double> limit = sign < text.size() ? parseNumber(trimmed(text.substr(sign + 1))) : std::nullopt;
    Vec3 normal(along == "x" ? 1 : 0, along == "y" ? 1 : 0, along == "z" ? 1 : 0);
    if (const auto parts = numbersIn(along, ", "); parts && parts->size() == 3) {
        normal = {parts->at(0), parts->at(1), parts->at(2)};
    }
    if (!limit || !isPlausible(Vec3(*limit)) || !isPlausible(normal) || glm::length(normal) == 0) {
        throw UsageError("--section", fmt::format("'{}' does not say what to keep, as \"z<12\", \"y>-4\" and "
                                                  "\"1,1,0<30\" do",
                                                  text));
    }
    const CutPlane plane{glm::normalize(normal), *limit};
    return text[sign] == '<' ? plane : flipped(plane);
}

Appearance appearanceFrom(const Arguments& arguments, const Scene& scene, Appearance appearance)
{
    if (arguments.has("--show-all")) {
        appearance = {.sections = appearance.sections, .colourBy = appearance.colourBy};
    }
    if (arguments.has("--hide")) {
        appearance.hidden = objectsOf(scene.project(), arguments, "--hide");
    }
    if (arguments.has("--isolate") || arguments.has("--ghost-all-but")) {
        appearance.ghostOthers = arguments.has("--ghost-all-but");
        appearance.isolated =
            objectsOf(scene.project(), arguments, appearance.ghostOthers ? "--ghost-all-but" : "--isolate");
    }
    if (arguments.has("--section") || arguments.has("--no-section")) {
        appearance.sections.clear();
        std::ranges::transform(arguments.texts("--section"), std::back_inserter(appearance.sections), planeFrom);
    }
    if (arguments.has("--section-around")) {
        appearance.sections =
            sidesOf(sectionBoxAround(keptBounds(scene, itemsOf(scene, arguments, "--section-around"), {})));
    }
    if (arguments.has("--colour-by")) {
        appearance.colourBy = trimmed(arguments.text("--colour-by"));
    }
    return appearance;
}

/// A view that exists keeps its camera unless it is told otherwise. A new one takes in all that it shows.
Camera cameraFrom(const Arguments& arguments, const Scene& scene, const Appearance& appearance, const SavedView* old)
{
    Camera camera = old != nullptr ? cameraOf(*old) : Camera();
    const bool orthographic =
        arguments.has("--orthographic") || (camera.orthographic && !arguments.has("--perspective"));
    if (arguments.has("--eye")) {
        camera = lookingAt(arguments.point("--eye").value(), arguments.point("--target").value());
    }
    camera.orthographic = orthographic;
    if (const std::optional<ViewSide> side = arguments.choice<ViewSide>("--from")) {
        camera = seenFrom(camera, directionOf(*side), camera.target());
    }
    if (arguments.has("--eye") || (old != nullptr && !arguments.has("--from") && !arguments.has("--fit"))) {
        return camera;
    }
    const Solids solids(scene);
    const ShownScene shown(scene, solids, appearance);
    return arguments.has("--fit") ? fittedToShown(camera, shown, itemsOf(scene, arguments, "--fit"), aspect)
                                  : fittedToShown(camera, shown, aspect);
}

SavedView viewFrom(const Arguments& arguments, const Project& project)
{
    const auto* old = findNamed<SavedView>(project, arguments.text("NAME"));
    std::optional<SiteTime> date = arguments.time("--on");
    if (!date && old != nullptr && !arguments.has("--no-date")) {
        date = old->date;
    }
    Scene scene(project);
    scene.setTime(date.value_or(endOfTime));
    const Appearance appearance = appearanceFrom(arguments, scene, old != nullptr ? old->appearance() : Appearance());
    SavedView view = savedViewOf(cameraFrom(arguments, scene, appearance, old), appearance, date);
    view.name = old != nullptr ? old->name : arguments.text("NAME");
    Project draft = project;
    view = draft.at(putView(draft, view));
    view.id = {};
    return view;
}

Output run(const Arguments& arguments, const Progress& progress)
{
    checkUsage(arguments);
    const auto document = Document::open(arguments.project(), progress.part(0, 0.4));
    const Project project = document->snapshot();
    SavedView view = viewFrom(arguments, project);

    Output output;
    const ColourKey key = colourKeyOf(project, view.colourBy);
    if (key.rows.size() == 1 && key.rows.front().kind == ColourKeyRow::Kind::None) {
        output.warnings.push_back(fmt::format("no object has the property '{}'", view.colourBy));
    }
    try {
        view.thumbnail = ThumbnailDrawer(project).draw(view, progress.part(0.4, 0.9));
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        output.warnings.push_back(fmt::format("the view has no thumbnail: {}", error.what()));
    }
    document->commit([&](const Project& latest) { return saveViewChange(latest, view); });
    output.text = arguments.wantsJson()
                      ? jsonText(viewJson(view))
                      : printable(fmt::format("Saved view '{}': {}.", view.name, viewSummary(view))) + '\n';
    return output;
}

} // namespace

Command viewCommand()
{
    return {.name = "view",
            .topic = Topic::Output,
            .summary = "Save a view, or change one: its camera, date, sections, hidden objects and colours",
            .options = {{"NAME", "NAME", "What to call it, or which one to change", true},
                        {"--eye", "X,Y,Z", "Where the camera is (default: so that all that shows fits)"},
                        {"--target", "X,Y,Z", "What it looks at"},
                        choiceOption<ViewSide>("--from", "Look from this side; the front is the south"),
                        {"--fit", "EXPR", "Fill the view with these objects"},
                        {"--orthographic", "", "Draw without perspective"},
                        {"--perspective", "", "Draw in perspective, as a new view does"},
                        onOption("Going to the view goes to that date"),
                        {"--no-date", "", "Going to the view leaves the date as it is"},
                        {"--hide", "EXPR", "Hide these objects"},
                        {"--isolate", "EXPR", "Hide all but these"},
                        {"--ghost-all-but", "EXPR", "Fade all but these"},
                        {"--show-all", "", "Hide and fade nothing"},
                        {.names = "--section",
                         .value = "KEEP",
                         .help = "Cut away all but \"z<12\", \"y>-4\", or along any direction \"1,1,0<30\". Up to six",
                         .repeats = true},
                        {"--section-around", "EXPR", "Cut away all but a box round these objects"},
                        {"--no-section", "", "Cut nothing away"},
                        {"--colour-by", "PROPERTY", "A property, or model, group, material or task; \"\" for none"}},
            .examples = {"gantry view plant.gantry \"Level 2\" --from top --orthographic --section \"z<6\"",
                         "gantry view plant.gantry Pumps --ghost-all-but \"name=*pump*\" --on 2029-03-01"},
            .run = run,
            .draws = true};
}

} // namespace gantry
