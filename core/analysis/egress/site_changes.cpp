#include "core/analysis/egress/site_changes.h"

#include "core/base/distinct.h"
#include "core/scene/movements.h"

#include <algorithm>

namespace gantry {
namespace {

/// A route that takes years is a mistake, and is not followed day by day.
constexpr int mostDaysOnRoute = 366;

} // namespace

SiteChanges::SiteChanges(const Scene& scene) : m_scene(scene)
{
    const auto isSolid = [&](std::size_t item) { return scene.items()[item].role == ObjectRole::Solid; };
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        for (const Period& period : isSolid(item) ? presence(scene.work(item)) : std::vector<Period>()) {
            for (const SiteTime time : {period.start, period.finish}) {
                if (!isOpenEnd(time)) {
                    m_turns.emplace_back(time, item);
                    m_times.push_back(time);
                }
            }
        }
    }
    std::ranges::sort(m_turns);
    std::ranges::copy_if(scene.movers(), std::back_inserter(m_movers), isSolid);
    for (const RouteMotion& route : scene.movements().routes()) {
        m_times.insert(m_times.end(), {route.period.start, route.period.finish});
        SiteTime time = std::chrono::floor<std::chrono::days>(route.period.start) + noon;
        for (int day = 0; day < mostDaysOnRoute && time < route.period.finish; ++day, time += std::chrono::days(1)) {
            m_times.push_back(std::max(time, route.period.start));
        }
    }
    sortDistinct(m_times);
}

std::optional<Pose> SiteChanges::poseAt(std::size_t item, SiteTime time) const
{
    if (stateAt(m_scene.work(item), time) == ObjectState::Absent) {
        return std::nullopt;
    }
    return m_scene.movements().poseAt(*m_scene.items()[item].object, time);
}

std::vector<std::size_t> SiteChanges::between(SiteTime one, SiteTime other) const
{
    const auto after = [&](SiteTime time) {
        return std::ranges::upper_bound(m_turns, time, {}, &std::pair<SiteTime, std::size_t>::first);
    };
    std::vector<std::size_t> items = m_movers;
    std::transform(after(std::min(one, other)), after(std::max(one, other)), std::back_inserter(items),
                   [](const auto& turn) { return turn.second; });
    sortDistinct(items);
    std::erase_if(items, [&](std::size_t item) { return poseAt(item, one) == poseAt(item, other); });
    return items;
}

TaskId SiteChanges::taskThatChanged(std::size_t item, SiteTime before, SiteTime after) const
{
    std::pair<SiteTime, TaskId> latest(SiteTime::min(), TaskId());
    const auto consider = [&](SiteTime time, TaskId task) {
        latest = time <= after ? std::max(latest, std::pair(time, task)) : latest;
    };
    const bool isPresent = poseAt(item, after).has_value();
    if (isPresent != poseAt(item, before).has_value()) {
        for (const Work& work : m_scene.work(item)) {
            if (work.kind != (isPresent ? LinkKind::Demolish : LinkKind::Build)) {
                consider(isPresent ? work.period.start : work.period.finish, work.task);
            }
        }
    } else {
        for (const Leg& leg : m_scene.movements().legsOf(*m_scene.items()[item].object)) {
            consider(leg.period.start, m_scene.movements().routes()[leg.route].route.task);
        }
    }
    return latest.second;
}

} // namespace gantry
