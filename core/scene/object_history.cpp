#include "core/scene/object_history.h"

#include "core/base/distinct.h"

namespace gantry {
namespace {

ObjectState stateDuring(LinkKind kind)
{
    if (kind == LinkKind::Build) {
        return ObjectState::Building;
    }
    return kind == LinkKind::Demolish ? ObjectState::Removing : ObjectState::Temporary;
}

} // namespace

ObjectState stateAt(std::span<const Work> work, SiteTime time)
{
    // Ties go by kind, never by the order in which the links were made.
    const auto byStart = [](const Work* one) { return std::tie(one->period.start, one->kind); };
    const auto byFinish = [](const Work* one) { return std::tie(one->period.finish, one->period.start, one->kind); };
    const Work* underWay = nullptr;
    const Work* finished = nullptr;
    const Work* coming = nullptr;
    for (const Work& one : work) {
        if (one.period.contains(time)) {
            underWay = underWay == nullptr || byStart(&one) > byStart(underWay) ? &one : underWay;
        } else if (one.period.finish <= time) {
            finished = finished == nullptr || byFinish(&one) > byFinish(finished) ? &one : finished;
        } else {
            coming = coming == nullptr || byStart(&one) < byStart(coming) ? &one : coming;
        }
    }
    if (underWay != nullptr) {
        return stateDuring(underWay->kind);
    }
    const bool stands = finished != nullptr ? finished->kind == LinkKind::Build
                                            : coming == nullptr || coming->kind == LinkKind::Demolish;
    return stands ? ObjectState::Standing : ObjectState::Absent;
}

std::vector<Period> presence(std::span<const Work> work)
{
    std::vector<SiteTime> turns{SiteTime::min(), endOfTime};
    for (const Work& one : work) {
        turns.insert(turns.end(), {one.period.start, one.period.finish});
    }
    sortDistinct(turns);

    std::vector<Period> periods;
    for (std::size_t turn = 0; turn + 1 < turns.size(); ++turn) {
        if (stateAt(work, turns[turn]) == ObjectState::Absent) {
            continue;
        }
        if (periods.empty() || periods.back().finish != turns[turn]) {
            periods.push_back({.start = turns[turn]});
        }
        periods.back().finish = turns[turn + 1];
    }
    return periods;
}

} // namespace gantry
