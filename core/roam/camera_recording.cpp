#include "core/roam/camera_recording.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

constexpr double eyeToleranceMetres = 0.02;
constexpr double sightToleranceMetres = sightMetres / 120;

/// The date may run this much of the film early or late.
constexpr double dateToleranceSeconds = 0.25;

/// Runs of this many keys are thinned one by one, which bounds the work on a long recording.
constexpr std::size_t longestRun = 1200;

CameraKey between(const CameraKey& from, const CameraKey& to, double seconds)
{
    const double part = to.seconds > from.seconds ? (seconds - from.seconds) / (to.seconds - from.seconds) : 0;
    CameraKey key{seconds, glm::mix(from.eye, to.eye, part), glm::mix(from.target, to.target, part), from.date};
    if (from.date && to.date) {
        const auto span = static_cast<double>((*to.date - *from.date).count());
        key.date = *from.date + std::chrono::seconds(std::llround(span * part));
    }
    return key;
}

/// In tolerances.
double strayOf(const CameraKey& key, const CameraKey& from, const CameraKey& to)
{
    const CameraKey line = between(from, to, key.seconds);
    double stray = std::max(glm::distance(key.eye, line.eye) / eyeToleranceMetres,
                            glm::distance(key.target - key.eye, line.target - line.eye) / sightToleranceMetres);
    if (key.date && from.date && to.date && to.seconds > from.seconds) {
        const double pace =
            std::abs(static_cast<double>((*to.date - *from.date).count())) / (to.seconds - from.seconds);
        const double late = std::abs(static_cast<double>((*key.date - *line.date).count()));
        stray = std::max(stray, late / (pace * dateToleranceSeconds + 1));
    }
    return stray;
}

/// Adds the keys that are needed after the first. Douglas and Peucker (1973), measured at equal times.
void thin(std::span<const CameraKey> run, std::vector<CameraKey>& kept)
{
    std::size_t worst = 0;
    double most = 1;
    for (std::size_t index = 1; index + 1 < run.size(); ++index) {
        if (const double stray = strayOf(run[index], run.front(), run.back()); stray > most) {
            most = stray;
            worst = index;
        }
    }
    if (worst == 0) {
        kept.push_back(run.back());
        return;
    }
    thin(run.first(worst + 1), kept);
    thin(run.subspan(worst), kept);
}

} // namespace

std::vector<CameraKey> thinned(std::span<const CameraKey> keys)
{
    if (keys.empty()) {
        return {};
    }
    std::vector<CameraKey> kept{keys.front()};
    for (std::size_t first = 0; first + 1 < keys.size(); first += longestRun) {
        thin(keys.subspan(first, std::min(longestRun + 1, keys.size() - first)), kept);
    }
    return kept;
}

} // namespace gantry
