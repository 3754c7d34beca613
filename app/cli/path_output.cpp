#include "app/cli/path_output.h"

#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "core/roam/camera_track.h"

#include <fmt/format.h>

namespace gantry {

std::string pathKeysText(const CameraPath& path, bool asJson)
{
    Json list = Json::array();
    std::vector<TextRow> rows{{"Key", "Seconds", "Eye", "Target", "Angle", "Date"}};
    for (const CameraKey& key : path.keys) {
        const double fov = key.fovDegrees.value_or(walkerFovDegrees);
        list.push_back({{"seconds", key.seconds},
                        {"eye", toJson(key.eye)},
                        {"target", toJson(key.target)},
                        {"fov", fov},
                        {"date", toJson(key.date)}});
        rows.push_back({std::to_string(list.size()), fmt::format("{:.2f}", key.seconds), pointText(key.eye),
                        pointText(key.target), fmt::format("{:.0f}", fov), key.date ? timeText(*key.date) : ""});
    }
    return asJson ? jsonText({{"name", path.name}, {"smooth", path.smooth}, {"keys", list}}) : tableText(rows);
}

} // namespace gantry
