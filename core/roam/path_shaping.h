#pragma once

#include "core/project/project.h"

namespace gantry {

// These make and alter a camera path as a value. saveCameraPathChange checks and stores it.

inline constexpr double usualLegSeconds = 4;
inline constexpr double usualOrbitSeconds = 20;
inline constexpr double usualLiftSeconds = 5;

/// A smooth path through the keys, which get equal times between them.
CameraPath pathThrough(std::vector<CameraKey> keys, double seconds);

/// Circles the key's target at the height of its eye, anticlockwise from above. Throws past ten turns either way.
CameraPath orbitFrom(const CameraKey& start, double degrees, double seconds);

/// The key at that time, to a hundredth of a second, if there is one.
const CameraKey* keyNear(const CameraPath& path, double seconds);

/// Adds the key in its place, or replaces one at the same time.
CameraPath withKey(CameraPath path, const CameraKey& key);

/// Counts from 0. Throws if there is no such key, or no other.
CameraPath withoutKey(CameraPath path, std::size_t index);

/// The same path, quicker or slower.
CameraPath lasting(CameraPath path, double seconds);

/// From the first date that a key has to the last. None if no key has one.
std::optional<Period> datesOf(const CameraPath& path);

/// With the date running evenly from its start to its end, in place of the keys' own dates.
CameraPath runningThrough(CameraPath path, const Period& dates);

/// A path with no dates gets those that a film of it would have: the whole schedule's.
CameraPath withDates(CameraPath path, const Project& project);

/// When the task's loads are on the move or, if it has no route, the whole task.
Period liftPeriod(const Project& project, TaskId task);

/// Gives `period` that many seconds, with one more on either side to slow down and speed up, and puts off all that
/// follows. `watching`, if given, is where the camera stands meanwhile. Throws unless the path's dates run forward
/// through the period.
CameraPath slowedFor(CameraPath path, const Period& period, double seconds,
                     const std::optional<CameraKey>& watching = {});

} // namespace gantry
