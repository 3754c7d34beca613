#include "core/scene/route_motion.h"

namespace gantry {

Period periodOf(const Project& project, const Route& route)
{
    const Task& task = project.at(route.task);
    const auto within = [&](std::optional<std::int64_t> seconds, SiteTime earliest, SiteTime otherwise) {
        const SiteTime time = seconds ? task.start + std::chrono::seconds(*seconds) : otherwise;
        return std::max(earliest, std::min(time, task.finish));
    };
    const SiteTime start = within(route.fromSeconds, task.start, task.start);
    return {start, within(route.untilSeconds, start, task.finish)};
}

RouteKey keyAt(std::span<const RouteKey> keys, double at)
{
    const auto next = std::ranges::upper_bound(keys, at, {}, &RouteKey::at);
    if (next == keys.begin() || next == keys.end()) {
        RouteKey end = next == keys.begin() ? keys.front() : keys.back();
        end.at = at;
        return end;
    }
    const RouteKey& last = *std::prev(next);
    const double part = (at - last.at) / (next->at - last.at);
    const auto between = [&](auto RouteKey::* member) {
        return last.*member + ((*next).*member - last.*member) * part;
    };
    return {at, between(&RouteKey::offset), between(&RouteKey::yawDegrees), between(&RouteKey::pitchDegrees),
            between(&RouteKey::rollDegrees)};
}

Pose shiftOf(const RouteKey& key, const Vec3& centre)
{
    const Quat turn = turnAboutZ(glm::radians(key.yawDegrees)) *
                      glm::angleAxis(glm::radians(key.pitchDegrees), Vec3(0, 1, 0)) *
                      glm::angleAxis(glm::radians(key.rollDegrees), Vec3(1, 0, 0));
    return {(centre - turn * centre) + key.offset, turn};
}

RouteMotion::RouteMotion(const Project& project, Route planned)
    : route(std::move(planned)), period(periodOf(project, route)), bounds(installedBounds(project, route.objects))
{
}

double RouteMotion::fractionAt(SiteTime time) const
{
    if (!period.contains(time)) {
        return time < period.start ? 0 : 1;
    }
    return static_cast<double>((time - period.start).count()) /
           static_cast<double>((period.finish - period.start).count());
}

} // namespace gantry
