#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

namespace gantry {

/// One property, over several objects.
struct PropertyTally {
    std::string key;
    std::string value;       ///< That of the first object that has it.
    std::size_t holders = 0; ///< How many have it.
    bool varies = false;     ///< Among those.
};

/// What some objects have in common, and what they add up to.
struct SelectionFacts {
    std::size_t objects = 0;
    std::size_t triangles = 0;
    Box bounds;                   ///< Where they are installed.
    ModelId model;                ///< None if they are in several.
    std::optional<Colour> colour; ///< That the first was given.
    bool colourVaries = false;
    std::vector<PropertyTally> properties;          ///< In order of key.
    std::vector<std::pair<TaskId, LinkKind>> works; ///< Each once, in order of start.
};

/// `objects` are in order of id, and are not groups. `progress` is only asked whether to stop.
SelectionFacts factsOfSelection(const Project& project, std::span<const ObjectId> objects,
                                const Progress& progress = {});

} // namespace gantry
