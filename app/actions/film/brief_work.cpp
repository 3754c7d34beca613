#include "app/actions/film/brief_work.h"

namespace gantry {
namespace {

/// The date of the frame that must show the work, if it might otherwise go unseen.
std::optional<SiteTime> frameToShow(const Scene& scene, std::size_t item, const Work& work,
                                    std::span<const SiteTime> frameDates)
{
    const auto next = std::ranges::upper_bound(frameDates, work.period.start);
    if (next == frameDates.begin() || next == frameDates.end()) {
        return std::nullopt;
    }
    const SiteTime before = next[-1];
    if (work.period.finish > *next) {
        // A frame falls within it, but may catch it before anything has grown.
        const bool isBrief = work.period.finish - work.period.start < *next - before;
        return isBrief && scene.project().at(work.task).growth != Growth::None ? std::optional(*next) : std::nullopt;
    }
    // An object's first work settles its state on all earlier dates, so none may be overtaken.
    const bool overtakes = std::ranges::any_of(scene.work(item), [&](const Work& other) {
        return other.period.start >= before &&
               std::tie(other.period.start, other.kind) < std::tie(work.period.start, work.kind);
    });
    return overtakes ? std::nullopt : std::optional(before);
}

} // namespace

Project withBriefWorkShown(const Scene& scene, std::vector<SiteTime> frameDates)
{
    std::ranges::sort(frameDates);
    Project shown = scene.project();
    // One task for a frame, which lasts only that frame's second.
    std::map<SiteTime, TaskId> standIns;
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        for (const Work& work : scene.work(item)) {
            const std::optional<SiteTime> date = frameToShow(scene, item, work, frameDates);
            if (!date || std::ranges::equal_range(frameDates, *date).size() > 1) {
                continue;
            }
            TaskId& task = standIns[*date];
            task = task ? task : shown.put(Task{.start = *date, .finish = *date + std::chrono::seconds(1)});
            shown.put(Link{.object = scene.items()[item].object->id, .task = task, .kind = work.kind});
        }
    }
    return shown;
}

} // namespace gantry
