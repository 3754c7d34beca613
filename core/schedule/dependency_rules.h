#pragma once

#include "core/schedule/working_time.h"

namespace gantry {

// A milestone that is given a whole day may fall at any time in it, so it leads from its start and waits with its
// finish.

/// Which end of the predecessor it counts from.
bool leadsFromFinish(const Dependency& dependency, const Task& predecessor);

/// Which end of the successor it holds back.
bool holdsFinish(const Dependency& dependency, const Task& successor);

/// Whether it is one of Primavera's activities that only span others, and so hold nothing back.
bool isLevelOfEffort(const Task& task);

Worked lagOf(const Dependency& dependency);

/// The earliest that the end which it holds back may be. The lag is counted on `calendar`.
SiteTime earliestAllowed(const Dependency& dependency, const Task& predecessor, const WorkingTime& calendar);

struct BrokenDependency {
    DependencyId dependency;
    SiteTime time;     ///< Of the successor's end.
    SiteTime earliest; ///< That it may be.
};

/// In order of id. Primavera counts a lag on the predecessor's calendar and Project on the successor's, and tasks whose
/// dates ignore their calendars may have counted every day. Only one that every such reading breaks is broken. One
/// between two actual dates is history, and is left out, as is one between a task and its own summary.
std::vector<BrokenDependency> brokenDependencies(const Project& project);

/// "A100 FS+2d", as parsePredecessor reads it.
std::string dependencyText(const Project& project, const Dependency& dependency, const WorkingTimes& calendars);

/// Reads "A100", "A100 SS" or "A100FF-2d" as a dependency that has no successor yet. Throws, with a cause alone.
Dependency parsePredecessor(const Project& project, std::string_view text);

} // namespace gantry
