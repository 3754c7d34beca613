#pragma once

#include "core/project/project.h"

namespace gantry {

inline bool isOfRehearsal(FindingKind kind)
{
    return kind >= FindingKind::Static;
}

/// The id that people see: a letter for the kind, then the ids of the objects and tasks, as in "C12-57-9".
std::string rehearsalCode(const Finding& finding);

/// What is wrong, for a person: "Dome hits Scaffold".
std::string rehearsalSentence(const Finding& finding);

/// Digests what an approval of the finding rests on: its kind, its objects' shapes and places, its tasks' routes and
/// cranes, and how the two tasks lie to each other in time. A schedule that slips as a whole leaves it the same.
std::string rehearsalDigest(const Project& project, const Finding& finding);

} // namespace gantry
