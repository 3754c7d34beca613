#pragma once

#include "core/project/project.h"

namespace gantry {

struct ModelSummary {
    std::string name;
    std::size_t objects = 0;
};

/// Whether it is a zone or a room that an IFC file draws, which lists and counts of objects leave out.
bool isIfcZone(const Object& object);

/// Counts leave out groups, IFC's zones and summary tasks.
struct ProjectSummary {
    std::size_t objects = 0;
    std::size_t triangles = 0;
    std::size_t linkedObjects = 0;
    Box bounds;
    std::size_t tasks = 0;
    std::vector<ModelSummary> models;
};

ProjectSummary summarise(const Project& project);

} // namespace gantry
