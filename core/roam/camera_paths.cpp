#include "core/roam/camera_paths.h"

#include "core/project/named_records.h"

#include <fmt/format.h>

namespace gantry {

double metresAlong(std::span<const CameraKey> keys)
{
    double metres = 0;
    for (std::size_t index = 1; index < keys.size(); ++index) {
        metres += glm::distance(keys[index - 1].eye, keys[index].eye);
    }
    return metres;
}

const CameraPath& cameraPathNamed(const Project& project, std::string_view name)
{
    return recordNamed<CameraPath>(project, name, "camera path");
}

Change recordCameraPathChange(const Project& project, const std::string& name, std::vector<CameraKey> keys)
{
    if (keys.empty()) {
        throw Error({.cause = "nothing was recorded"});
    }
    CameraPath path{.name = name, .keys = std::move(keys)};
    if (const auto* same = findNamed<CameraPath>(project, name)) {
        path.id = same->id;
    }
    path.name = distinctName(project, path, "Walk", "camera path");
    const std::string summary = "Record camera path " + path.name;
    Project draft = project;
    draft.put(std::move(path));
    return {summary, project, draft};
}

void checkKeys(const CameraPath& path)
{
    const std::string place = "camera path '" + path.name + "'";
    if (path.keys.empty()) {
        throw Error({.place = place, .cause = "it has no keys"});
    }
    double before = 0;
    for (std::size_t index = 0; index < path.keys.size(); ++index) {
        const CameraKey& key = path.keys[index];
        const auto require = [&](bool holds, const char* cause) {
            if (!holds) {
                throw Error({.place = fmt::format("{}, key {}", place, index + 1), .cause = cause});
            }
        };
        require(key.seconds >= 0 && key.seconds <= longestPathSeconds, "its time must be from 0 to 14,400 seconds");
        require(key.seconds >= before, "it comes before the key above it");
        require(isPlausible(key.eye) && isPlausible(key.target), "it is more than 100,000 km from the origin");
        require(glm::distance(key.eye, key.target) > 1e-6, "its eye and its target are the same point");
        require(!key.fovDegrees || (*key.fovDegrees >= 1 && *key.fovDegrees <= 150),
                "its angle of view must be from 1 to 150 degrees");
        require(!key.date || (*key.date >= siteTime(1, 1, 1) && *key.date < siteTime(10000, 1, 1)),
                "its date is not in the calendar");
        before = key.seconds;
    }
}

Change saveCameraPathChange(const Project& project, CameraPath path)
{
    if (path.id) {
        // Someone else may have removed it.
        project.at(path.id);
    }
    path.name = distinctName(project, path, "Path", "camera path");
    checkKeys(path);
    const std::string summary = (path.id ? "Change camera path " : "Add camera path ") + path.name;
    Project draft = project;
    draft.put(std::move(path));
    return {summary, project, draft};
}

Change renameCameraPathChange(const Project& project, CameraPathId path, const std::string& name)
{
    if (trimmed(name).empty()) {
        throw Error({.cause = "a camera path needs a name"});
    }
    CameraPath renamed = project.at(path);
    renamed.name = name;
    renamed.name = distinctName(project, renamed, "Walk", "camera path");
    Project draft = project;
    draft.put(renamed);
    return {"Rename camera path " + project.at(path).name + " to " + renamed.name, project, draft};
}

Change removeCameraPathChange(const Project& project, CameraPathId path)
{
    const std::string summary = "Remove camera path " + project.at(path).name;
    Project draft = project;
    draft.table<CameraPath>().remove(path);
    return {summary, project, draft};
}

} // namespace gantry
