#pragma once

#include "core/project/change.h"
#include "core/project/model_placement.h"

namespace gantry {

/// A model, and what is in it.
struct ModelFacts {
    const Model* model = nullptr;
    std::vector<ObjectId> objects; ///< Without its groups.
    std::size_t linked = 0;
    std::vector<const DeletedObject*> deleted;
};

/// In the order in which they were added. They point into the project.
std::vector<ModelFacts> factsOfModels(const Project& project);

/// In any letter case. Throws, naming those that there are, if there is none.
const Model& modelNamed(const Project& project, std::string_view name);

struct ModelEdit {
    Placing placing;
    std::optional<std::string> name;
};

Change editModelChange(const Project& project, ModelId model, const ModelEdit& edit);

/// Takes with it all its objects, and all that removeObjects takes with those.
Change removeModelChange(const Project& project, ModelId model);

/// Filters are kept as they were typed, so one that names a model no longer finds it once it has another name.
/// Describes each link rule, saved test and set that picks other objects in `after`.
std::vector<std::string> filtersUpsetBy(const Project& before, const Project& after);

} // namespace gantry
