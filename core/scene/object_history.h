#pragma once

#include "core/project/schedule_records.h"

namespace gantry {

enum class ObjectState : std::uint8_t { Absent, Building, Standing, Removing, Temporary };

constexpr std::array<std::string_view, 5> wordsFor(ObjectState)
{
    return {"absent", "building", "standing", "removing", "temporary"};
}

/// One link of an object, with its task's dates.
struct Work {
    Period period;
    LinkKind kind = LinkKind::Build;
    TaskId task;
};

/// The state of an object with that work on it. Work under way decides; failing that, the last to have finished;
/// failing that, the first to come. With no work the object always stands.
ObjectState stateAt(std::span<const Work> work, SiteTime time);

/// When the object is not absent, in order, with gaps between. Open ends are SiteTime::min() and endOfTime.
std::vector<Period> presence(std::span<const Work> work);

} // namespace gantry
