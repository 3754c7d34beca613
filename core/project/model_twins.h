#pragma once

#include "core/project/project.h"
#include "core/project/source_model.h"

namespace gantry {

struct ModelTwin {
    ModelId model;
    std::size_t sharedObjects = 0;
};

/// The model of which the file seems to be another export: most objects of one of them have a GUID of the other's, or
/// any two of name, shape and place. A copy that is placed elsewhere on purpose, as a second unit is, has no twin.
std::optional<ModelTwin> findTwin(const Project& project, const SourceModel& source,
                                  const std::optional<Pose>& placement);

} // namespace gantry
