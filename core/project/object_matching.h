#pragma once

#include "core/base/progress.h"
#include "core/project/joint_move.h"
#include "core/project/match_basis.h"
#include "core/project/project.h"
#include "core/project/source_model.h"

namespace gantry {

/// What one of a file's objects continues: an object, a deleted one, or nothing.
struct ObjectMatch {
    const Object* object = nullptr;
    const DeletedObject* deleted = nullptr;
    MatchBasis basis = MatchBasis::Guid;
    bool sameTriangles = false; ///< As the object has, in whatever order.
};

struct ModelMatch {
    std::vector<ObjectMatch> objects; ///< One for each of the file's.
    std::optional<JointMove> moveOfAll;
};

/// The objects of a model that came from its file. A crane's parts did not, nor what was made in Gantry.
std::vector<const Object*> importedObjects(const Project& project, ModelId model);

/// Compares the file with the model as it was last imported. `meshes` are the file's, already in the project. The
/// result points into the project.
ModelMatch matchObjects(const Project& project, ModelId model, const SourceModel& source,
                        std::span<const MeshId> meshes, const Progress& progress);

} // namespace gantry
