#include "core/analysis/access/access_windows.h"

#include "core/analysis/access/access_wording.h"
#include "core/analysis/access/closures.h"
#include "core/analysis/clash_finder.h"
#include "core/analysis/rehearsal_findings.h"
#include "core/base/parallel_runs.h"
#include "core/scene/movements.h"
#include "core/scene/route_edits.h"
#include "core/schedule/task_queries.h"

#include <fmt/format.h>

#include <set>

namespace gantry {
namespace {

constexpr Period always{SiteTime::min(), endOfTime};
constexpr std::string_view step = "Finding when the routes are clear";

/// On a milestone a route takes no time, and still has to be clear.
Period timeNeeded(const Period& period)
{
    return {period.start, std::max(period.finish, period.start + std::chrono::seconds(1))};
}

std::vector<AccessWindow> windowsBetween(std::span<const Closure> closures)
{
    std::vector<AccessWindow> windows{{always}};
    for (const Closure& closure : closures) {
        windows.back().period.finish = closure.period.start;
        windows.back().closedBy = closure.first;
        windows.push_back({{closure.period.finish, endOfTime}, closure.last});
    }
    std::erase_if(windows, [](const AccessWindow& window) { return isEmpty(window.period); });
    return windows;
}

/// How much later the period must be to lie in the window, or how much earlier if negative. None if it cannot.
std::optional<std::chrono::seconds> shiftInto(const Period& window, const Period& period)
{
    const std::chrono::seconds length = period.finish - period.start;
    if (!isOpenEnd(window.start) && !isOpenEnd(window.finish) && window.finish - window.start < length) {
        return std::nullopt;
    }
    if (period.start < window.start) {
        return window.start - period.start;
    }
    return period.finish > window.finish ? window.finish - period.finish : std::chrono::seconds(0);
}

RouteAccess accessFrom(const RouteMotion& route, std::span<const Closure> closures)
{
    RouteAccess access{route.route.id, route.period, windowsBetween(closures), AccessVerdict::NoWindow};
    const Period needed = timeNeeded(route.period);
    std::chrono::seconds least{};
    for (std::size_t index = 0; index < access.windows.size(); ++index) {
        const std::optional<std::chrono::seconds> shift = shiftInto(access.windows[index].period, needed);
        if (shift && (!access.window || std::chrono::abs(*shift) < std::chrono::abs(least))) {
            access.window = index;
            least = *shift;
        }
    }
    if (!access.window) {
        access.limit =
            std::ranges::find_if(closures, [&](const Closure& one) { return one.period.finish > needed.start; })->first;
        return access;
    }
    const AccessWindow& window = access.windows[*access.window];
    access.limit = least.count() > 0 ? window.openedBy : window.closedBy;
    if (least.count() != 0) {
        access.verdict = least.count() > 0 ? AccessVerdict::TooEarly : AccessVerdict::TooLate;
        access.floatLeft = -std::chrono::abs(least);
    } else {
        access.verdict = AccessVerdict::Inside;
        access.floatLeft = window.closedBy ? std::optional(window.period.finish - route.period.finish) : std::nullopt;
    }
    return access;
}

/// Says which collisions go away with the finding, so that nobody takes them for further problems.
std::string explained(const Project& project, const RouteMotion& motion, std::span<const Finding> collisions)
{
    const Route& route = motion.route;
    const auto isOfLoad = [&](const Finding& one) {
        return one.kind == FindingKind::Static && one.task == route.task &&
               timeNeeded(motion.period).contains(one.time.value()) &&
               (std::ranges::binary_search(route.objects, one.a) ||
                (route.crane && std::ranges::binary_search(project.at(route.crane).parts, one.a)));
    };
    const auto count = std::ranges::count_if(collisions, isOfLoad);
    if (count == 0) {
        return {};
    }
    const std::string code = rehearsalCode(*std::ranges::find_if(collisions, isOfLoad));
    return count == 1 ? fmt::format(" That is the cause of collision {}.", code)
                      : fmt::format(" That is the cause of collision {} and {} more.", code, count - 1);
}

} // namespace

std::vector<RouteAccess> findAccess(const Scene& scene, const Solids& solids, const AccessQuery& query,
                                    const Progress& progress)
{
    checkToleranceAndClearance(query.toleranceMetres, std::nullopt);
    const std::span<const RouteMotion> routes = scene.movements().routes();
    const std::set<RouteId> asked(query.routes.begin(), query.routes.end());
    std::vector<RouteAccess> all(routes.size());
    if (routes.empty()) {
        return all;
    }
    const ClosureFinder finder(scene, solids, query.toleranceMetres);
    inParallelRuns(routes.size(), 1, query.threads, progress, step, [&](std::size_t route, std::size_t) {
        if (asked.empty() || asked.contains(routes[route].route.id)) {
            all[route] = accessFrom(routes[route], finder.closuresOf(route, always, progress));
        }
    });
    std::erase_if(all, [](const RouteAccess& access) { return !access.route; });
    std::ranges::stable_sort(all, {}, [](const RouteAccess& access) {
        return std::pair(access.verdict != AccessVerdict::NoWindow,
                         access.floatLeft.value_or(std::chrono::seconds::max()));
    });
    return all;
}

std::vector<AccessWindow> sharedWindows(std::span<const RouteAccess> routes)
{
    std::vector<AccessWindow> shared{{always}};
    for (const RouteAccess& route : routes) {
        std::vector<AccessWindow> both;
        for (const AccessWindow& one : shared) {
            for (const AccessWindow& other : route.windows) {
                if (const Period period = sharedBy(one.period, other.period); !isEmpty(period)) {
                    both.push_back({period, (period.start == one.period.start ? one : other).openedBy,
                                    (period.finish == one.period.finish ? one : other).closedBy});
                }
            }
        }
        shared = std::move(both);
    }
    return shared;
}

Rehearsal findAccessFaults(const Scene& scene, const Solids& solids, const RehearsalQuery& query,
                           std::span<const Finding> collisions, const Progress& progress)
{
    const Project& project = scene.project();
    const std::span<const RouteMotion> routes = scene.movements().routes();
    if (routes.empty()) {
        return {};
    }
    const ClosureFinder finder(scene, solids, query.toleranceMetres);
    std::vector<std::optional<Finding>> faults(routes.size());
    inParallelRuns(routes.size(), 1, query.threads, progress, step, [&](std::size_t index, std::size_t) {
        const RouteMotion& motion = routes[index];
        const Period needed = timeNeeded(motion.period);
        if (query.task && !isWithin(project, motion.route.task, query.task)) {
            return;
        }
        const std::vector<Closure> then = finder.closuresOf(index, needed, progress);
        if (then.empty()) {
            return;
        }
        // No date would help a route that is never clear, and its collisions say all that there is to say.
        const RouteAccess access = accessFrom(motion, finder.closuresOf(index, always, progress));
        if (!access.windows.empty()) {
            faults[index] = {.a = motion.route.objects.front(),
                             .b = access.limit->object,
                             .aName = loadName(project, motion.route),
                             .kind = FindingKind::OutsideAccess,
                             .point = access.limit->point,
                             .task = motion.route.task,
                             .otherTask = access.limit->task,
                             .time =
                                 std::max(then.front().period.start,
                                          needed.start + std::chrono::floor<std::chrono::seconds>(
                                                             (motion.period.finish - needed.start) * access.limit->at)),
                             .at = access.limit->at,
                             .detail = accessSentence(project, access) + explained(project, motion, collisions)};
        }
    });
    Rehearsal found;
    for (std::optional<Finding>& fault : faults) {
        if (fault) {
            found.findings.push_back(std::move(*fault));
        }
    }
    return found;
}

} // namespace gantry
