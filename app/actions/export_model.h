#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

#include <filesystem>

namespace gantry {

struct ModelExportRequest {
    std::filesystem::path file;                   ///< Ends in .3ds, .glb or .obj.
    std::optional<std::vector<ObjectId>> objects; ///< Otherwise all.

    /// Leaves out what is absent then, and puts the rest where it is. Otherwise all stand where they are installed.
    std::optional<SiteTime> time;

    std::optional<Vec3> origin; ///< The point that becomes the file's 0,0,0.
};

struct ModelExportResult {
    std::size_t objects = 0;
    std::size_t triangles = 0;
    std::size_t filesBeside = 0; ///< Textures, and a material library.
    std::vector<std::string> warnings;
};

/// Throws if there is nothing to write. A failure leaves any older file as it was.
ModelExportResult exportModel(const Project& project, const ModelExportRequest& request, const Progress& progress = {});

/// A round point in the middle of the box, if that is so far out that programs which use float would distort it.
std::optional<Vec3> localOriginFor(const Box& bounds);

} // namespace gantry
