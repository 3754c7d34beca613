#pragma once

#include "app/actions/import_source.h"
#include "core/project/change.h"
#include "core/scene/equipment/equipment.h"
#include "core/scene/solids.h"

namespace gantry {

// The edits that rearrange the scene or add to it. As those of edits.h, they keep the rules' links up to date.

/// With a blank name, "Group 1", "Group 2" and so on.
Change groupChange(const Project& project, std::span<const ObjectId> objects, std::string_view name);
Change ungroupChange(const Project& project, std::span<const ObjectId> objects);

/// Renames the group that holds just these objects. Throws if there is none.
Change renameGroupChange(const Project& project, std::span<const ObjectId> objects, std::string_view name);

/// One copy for each shift, linked as its original is, and on no route. A crane is copied only whole, as a new crane.
Change copyChange(const Project& project, std::span<const ObjectId> objects, std::span<const Pose> shifts);

/// See dropMetres. Throws if nothing lies below.
Change dropChange(const Project& project, std::span<const ObjectId> objects, const Scene& scene, const Solids& solids,
                  const Progress& progress = {});

/// Places the model anew, so that what a refresh adds to it follows. `shift` turns about the vertical only.
Change moveModelChange(const Project& project, ModelId model, const Pose& shift);

/// What is true of anything that is added.
struct Addition {
    std::string name; ///< Blank for one that is made up.
    TaskId task;      ///< If there is one, it is on the site only during that.
};

Change addEquipmentChange(const Project& project, const Equipment& equipment, const Addition& addition);

/// A model file that has been read, to be placed any number of times.
struct LooseModel {
    ImportFile file;
    std::shared_ptr<const ReadFile> read;
    Box bounds; ///< In the file's coordinates.
};

/// Throws unless the file holds a model with something in it.
LooseModel readLooseModel(const std::filesystem::path& file, const ReadOptions& reading, const Progress& progress);

/// Always a new model, with the middle of its underside at `at`, and turned about the vertical there.
Change addModelChange(const Project& project, const LooseModel& model, const Vec3& at, double headingDegrees,
                      const Addition& addition);

/// In order of id, without groups.
std::vector<ObjectId> addedObjects(const Change& change);

} // namespace gantry
