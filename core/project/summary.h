#pragma once

#include "core/project/project.h"

namespace gantry {

struct ModelSummary {
    std::string name;
    std::size_t objects = 0;
};

/// Counts leave out groups and summary tasks.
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
