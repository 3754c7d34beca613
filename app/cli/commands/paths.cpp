#include "app/cli/commands.h"

#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/roam/camera_paths.h"

#include <fmt/core.h>

namespace gantry {
namespace {

std::string keysOf(const CameraPath& path, bool asJson)
{
    Json list = Json::array();
    std::vector<TextRow> rows{{"Seconds", "Eye", "Target", "Date"}};
    for (const CameraKey& key : path.keys) {
        list.push_back({{"seconds", key.seconds},
                        {"eye", toJson(key.eye)},
                        {"target", toJson(key.target)},
                        {"date", toJson(key.date)}});
        rows.push_back({fmt::format("{:.2f}", key.seconds), pointText(key.eye), pointText(key.target),
                        key.date ? timeText(*key.date) : ""});
    }
    return asJson ? jsonText({{"name", path.name}, {"keys", list}}) : tableText(rows);
}

std::string listing(const Project& project, bool asJson)
{
    Json list = Json::array();
    std::vector<TextRow> rows{{"Path", "Seconds", "Metres", "Keys", "From", "Until"}};
    for (const CameraPath& path : project.table<CameraPath>()) {
        const CameraKey first = path.keys.empty() ? CameraKey() : path.keys.front();
        const CameraKey last = path.keys.empty() ? CameraKey() : path.keys.back();
        const double metres = metresAlong(path.keys);
        list.push_back({{"name", path.name},
                        {"seconds", last.seconds},
                        {"length", metres},
                        {"keys", path.keys.size()},
                        {"from", toJson(first.date)},
                        {"until", toJson(last.date)}});
        rows.push_back({path.name, fmt::format("{:.1f}", last.seconds), fmt::format("{:.1f}", metres),
                        formatCount(path.keys.size()), first.date ? formatDate(*first.date) : "",
                        last.date ? formatDate(*last.date) : ""});
    }
    if (asJson) {
        return jsonText({{"paths", list}});
    }
    return list.empty() ? "There are no camera paths. Record one with `gantry walk --record NAME`.\n" : tableText(rows);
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
        return {keysOf(cameraPathNamed(document->snapshot(), arguments.text("--show")), arguments.wantsJson())};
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
            .summary = "List the recorded camera paths, or show, rename or remove one",
            .options = {{"--show", "NAME", "List this path's keys instead"},
                        {"--rename", "OLD=NEW", "First rename this path"},
                        {"--remove", "NAME", "First remove this path"}},
            .examples = {"gantry paths plant.gantry", "gantry paths plant.gantry --rename \"Walk 1=Site tour\""},
            .run = run};
}

} // namespace gantry
