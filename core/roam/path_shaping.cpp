#include "core/roam/path_shaping.h"

#include "core/base/error.h"
#include "core/roam/camera_paths.h"
#include "core/roam/camera_track.h"
#include "core/scene/route_motion.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace gantry {
namespace {

constexpr double orbitStepDegrees = 45;
constexpr double easingSeconds = 1;

/// Dates are whole seconds, so a track that eases towards one reaches it this much before its key at most.
constexpr double roundingSeconds = 0.1;

/// Keys are listed to a hundredth of a second.
constexpr double sameSeconds = 0.005;

[[noreturn]] void refuseFor(const CameraPath& path, std::string cause)
{
    throw Error({.place = path.name.empty() ? "" : "camera path '" + path.name + "'", .cause = std::move(cause)});
}

void checkLength(const CameraPath& path, double seconds)
{
    if (!(seconds > 0 && seconds <= longestPathSeconds)) {
        refuseFor(path, "the time must be more than 0 seconds, and at most 14,400");
    }
}

/// The first moment with that date or a later one. The track's dates never go back.
double momentOf(const CameraTrack& track, SiteTime date)
{
    double early = 0;
    double late = track.seconds();
    while (late - early > 1e-7) {
        const double middle = (early + late) / 2;
        (*track.dateAt(middle) < date ? early : late) = middle;
    }
    return late;
}

bool datesRunForward(const CameraPath& path)
{
    SiteTime latest = SiteTime::min();
    return std::ranges::all_of(
        path.keys, [&](const CameraKey& key) { return !key.date || std::exchange(latest, *key.date) <= *key.date; });
}

} // namespace

CameraPath pathThrough(std::vector<CameraKey> keys, double seconds)
{
    CameraPath path{.keys = std::move(keys), .smooth = true};
    for (std::size_t index = 0; index < path.keys.size(); ++index) {
        path.keys[index].seconds = static_cast<double>(index);
    }
    return path.keys.size() > 1 ? lasting(std::move(path), seconds) : path;
}

CameraPath orbitFrom(const CameraKey& start, double degrees, double seconds)
{
    if (!(std::abs(degrees) <= 3600) || degrees == 0) {
        throw Error({.cause = "an orbit must turn, and by at most 3,600 degrees either way"});
    }
    const int steps = static_cast<int>(std::ceil(std::abs(degrees) / orbitStepDegrees));
    const Vec3 arm = start.eye - start.target;
    std::vector<CameraKey> keys;
    for (int step = 0; step <= steps; ++step) {
        const double angle = glm::radians(degrees) * step / steps;
        const Vec3 turned(arm.x * std::cos(angle) - arm.y * std::sin(angle),
                          arm.x * std::sin(angle) + arm.y * std::cos(angle), arm.z);
        keys.push_back({.eye = start.target + turned, .target = start.target, .fovDegrees = start.fovDegrees});
    }
    return pathThrough(std::move(keys), seconds);
}

const CameraKey* keyNear(const CameraPath& path, double seconds)
{
    const auto place = std::ranges::lower_bound(path.keys, seconds - sameSeconds, {}, &CameraKey::seconds);
    return place != path.keys.end() && place->seconds <= seconds + sameSeconds ? &*place : nullptr;
}

CameraPath withKey(CameraPath path, const CameraKey& key)
{
    if (const CameraKey* same = keyNear(path, key.seconds)) {
        path.keys.erase(path.keys.begin() + (same - path.keys.data()));
    }
    path.keys.insert(std::ranges::upper_bound(path.keys, key.seconds, {}, &CameraKey::seconds), key);
    return path;
}

CameraPath withoutKey(CameraPath path, std::size_t index)
{
    if (index >= path.keys.size()) {
        refuseFor(path, fmt::format("it has no key {}; the last is {}", index + 1, path.keys.size()));
    }
    if (path.keys.size() == 1) {
        refuseFor(path, "that is its only key; remove the path instead");
    }
    path.keys.erase(path.keys.begin() + static_cast<std::ptrdiff_t>(index));
    return path;
}

CameraPath lasting(CameraPath path, double seconds)
{
    checkLength(path, seconds);
    const double before = path.keys.empty() ? 0 : path.keys.back().seconds;
    if (before > 0) {
        for (CameraKey& key : path.keys) {
            key.seconds = key.seconds / before * seconds;
        }
    } else if (!path.keys.empty()) {
        path.keys.push_back(path.keys.back());
        path.keys.back().seconds = seconds;
    }
    return path;
}

std::optional<Period> datesOf(const CameraPath& path)
{
    std::optional<Period> dates;
    for (const CameraKey& key : path.keys) {
        if (key.date) {
            dates = Period{dates ? dates->start : *key.date, *key.date};
        }
    }
    return dates;
}

CameraPath runningThrough(CameraPath path, const Period& dates)
{
    for (CameraKey& key : path.keys) {
        key.date.reset();
    }
    if (!path.keys.empty()) {
        path.keys.back().date = dates.finish;
        path.keys.front().date = dates.start;
    }
    return path;
}

CameraPath withDates(CameraPath path, const Project& project)
{
    const std::optional<Period> schedule = schedulePeriod(project);
    if (datesOf(path) || !schedule) {
        return path;
    }
    if (path.keys.size() == 1) {
        path = lasting(std::move(path), usualOrbitSeconds);
    }
    return runningThrough(std::move(path), *schedule);
}

Period liftPeriod(const Project& project, TaskId task)
{
    std::optional<Period> moving;
    for (const Route& route : project.table<Route>()) {
        if (route.task == task) {
            const Period one = periodOf(project, route);
            moving = moving ? Period{std::min(moving->start, one.start), std::max(moving->finish, one.finish)} : one;
        }
    }
    return moving.value_or(project.at(task).period());
}

CameraPath slowedFor(CameraPath path, const Period& period, double seconds, const std::optional<CameraKey>& watching)
{
    checkLength(path, seconds);
    const std::optional<Period> dates = datesOf(path);
    if (!dates || !datesRunForward(path)) {
        refuseFor(path, "to slow down, it needs dates that only run forward");
    }
    if (period.finish < period.start) {
        refuseFor(path, "the period to slow down for ends before it starts");
    }
    if (period.start < dates->start || period.finish > dates->finish) {
        refuseFor(path,
                  fmt::format("it runs from {} to {}, so it does not show all of {} to {}", formatTime(dates->start),
                              formatTime(dates->finish), formatTime(period.start), formatTime(period.finish)));
    }
    const CameraTrack track(path);
    const double from = momentOf(track, period.start);
    const double until = momentOf(track, period.finish);
    std::vector<CameraKey> before;
    std::vector<CameraKey> during;
    std::vector<CameraKey> after;
    for (const CameraKey& key : path.keys) {
        const bool isBefore = key.date ? *key.date < period.start : key.seconds < from;
        const bool isAfter = key.date && *key.date != period.finish
                                 ? *key.date > period.finish
                                 : key.seconds > until + (key.date ? roundingSeconds : 0);
        (isBefore ? before : isAfter ? after : during).push_back(key);
    }
    // A period that is slow already has its easing.
    const auto hasKeyOn = [&](SiteTime date) { return std::ranges::count(during, date, &CameraKey::date) > 0; };
    const double start = before.empty() ? 0 : from + (hasKeyOn(period.start) ? 0 : easingSeconds);
    const double delay = start + seconds + (hasKeyOn(period.finish) ? 0 : easingSeconds) - until;

    const auto addKey = [&](CameraKey key, double at, std::optional<SiteTime> date) {
        key.seconds = at;
        key.date = date;
        before.push_back(key);
    };
    addKey(watching.value_or(track.at(from)), start, period.start);
    for (const CameraKey& key : during) {
        const double part = (key.seconds - from) / (until - from);
        if (!watching && part > 0.01 && part < 0.99) {
            addKey(key, start + part * seconds, key.date);
        }
    }
    addKey(watching.value_or(track.at(until)), start + seconds, period.finish);
    for (const CameraKey& key : after) {
        addKey(key, key.seconds + delay, key.date);
    }
    path.keys = std::move(before);
    return path;
}

} // namespace gantry
