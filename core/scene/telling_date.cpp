#include "core/scene/telling_date.h"

#include "core/schedule/task_queries.h"

#include <cmath>

namespace gantry {
namespace {

/// Rates a date by the sizes of what is on show, since one dome says more than a hundred bolts.
double interest(const Scene& scene, SiteTime time)
{
    std::array<double, wordsFor(ObjectState{}).size()> sizes{};
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        if (!scene.work(item).empty()) {
            const Vec3 size = scene.items()[item].bounds.size();
            sizes[static_cast<std::size_t>(stateAt(scene.work(item), time))] += glm::length(size) * (1 + size.z);
        }
    }
    const auto of = [&](ObjectState state) { return sizes[static_cast<std::size_t>(state)]; };
    const double underWay = std::sqrt(of(ObjectState::Building)) + 0.5 * std::sqrt(of(ObjectState::Temporary)) +
                            0.5 * std::sqrt(of(ObjectState::Removing));
    // Highest when about two thirds stands: the plant can be recognised, and is still open to view.
    return underWay * (1 + of(ObjectState::Standing)) * std::sqrt(1 + of(ObjectState::Absent));
}

} // namespace

SiteTime tellingDate(const Scene& scene)
{
    const std::optional<Period> period = schedulePeriod(scene.project());
    if (!period) {
        return endOfTime;
    }
    constexpr int candidates = 48;
    SiteTime best = period->finish;
    double bestInterest = 0;
    for (int step = 0; step < candidates; ++step) {
        const SiteTime rough = period->start + (period->finish - period->start) * step / candidates;
        const SiteTime time =
            std::clamp<SiteTime>(std::chrono::floor<std::chrono::days>(rough) + noon, period->start, period->finish);
        if (const double score = interest(scene, time); score > bestInterest) {
            best = time;
            bestInterest = score;
        }
    }
    return best;
}

} // namespace gantry
