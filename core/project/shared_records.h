#pragma once

#include "core/project/project.h"

namespace gantry {

// Each gives the id of an equal record, and adds one only if the project has none.
MeshId sharedMesh(Project& draft, const SharedMesh& mesh);
MaterialId sharedMaterial(Project& draft, const Material& wanted);

/// `stem`, or else "`stem` 2" and so on: the first that no model has.
std::string freeModelName(const Project& project, std::string_view stem);

} // namespace gantry
