#include "app/cli/commands.h"

#include "app/cli/json_output.h"
#include "app/cli/path_output.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/roam/camera_paths.h"
#include "core/roam/path_shaping.h"

#include <fmt/format.h>

namespace gantry {
namespace {

std::string listing(const Project& project, bool asJson)
{
    Json list = Json::array();
    std::vector<TextRow> rows{{"Path", "Seconds", "Metres", "Keys", "From", "Until"}};
    for (const CameraPath& path : project.table<CameraPath>()) {
        const std::optional<Period> dates = datesOf(path);
        const CameraKey last = path.keys.empty() ? CameraKey() : path.keys.back();
        const double metres = metresAlong(path.keys);
        list.push_back({{"name", path.name},
                        {"seconds", last.seconds},
                        {"length", metres},
                        {"keys", path.keys.size()},
                        {"from", dates ? toJson(dates->start) : Json()},
                        {"until", dates ? toJson(dates->finish) : Json()}});
        rows.push_back({path.name, fmt::format("{:.1f}", last.seconds), fmt::format("{:.1f}", metres),
                        formatCount(path.keys.size()), dates ? formatDate(dates->start) : "",
                        dates ? formatDate(dates->finish) : ""});
    }
    if (asJson) {
        return jsonText({{"paths", list}});
    }
    return list.empty() ? "There are no camera paths. Make one with `gantry path` or `gantry walk --record NAME`.\n"
                        : tableText(rows);
}

Output run(const Arguments& arguments, const Progress& progress)
{
    const auto renames = arguments.assignments("--rename");
    if (arguments.has("--remove") && !renames.empty()) {
        throw UsageError("paths", "give --remove or --rename, not both");
    }
    if (arguments.has("--show") && (arguments.has("--remove") || !renames.empty())) {
        throw UsageError("paths", "give --show alone");
    }
    const auto document = Document::open(arguments.project(), progress);
    if (arguments.has("--show")) {
        return {pathKeysText(cameraPathNamed(document->snapshot(), arguments.text("--show")), arguments.wantsJson())};
    }
    if (arguments.has("--remove")) {
        document->commit([&](const Project& project) {
            return removeCameraPathChange(project, cameraPathNamed(project, arguments.text("--remove")).id);
        });
    }
    for (const auto& rename : renames) {
        document->commit([&](const Project& project) {
            return renameCameraPathChange(project, cameraPathNamed(project, rename.first).id, rename.second);
        });
    }
    return {listing(document->snapshot(), arguments.wantsJson())};
}

} // namespace

Command pathsCommand()
{
    return {.name = "paths",
            .topic = Topic::Roam,
            .summary = "List the camera paths, or show, rename or remove one",
            .options = {{"--show", "NAME", "List this path's keys instead"},
                        {"--rename", "OLD=NEW", "First rename this path"},
                        {"--remove", "NAME", "First remove this path"}},
            .examples = {"gantry paths plant.gantry", "gantry paths plant.gantry --rename \"Walk 1=Site tour\""},
            .run = run};
}

} // namespace gantry
