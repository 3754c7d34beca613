#pragma once

#include "core/geometry/mesh.h"
#include "core/project/view_records.h"

namespace gantry {

enum class CutEnds { Closed, Open };

/// What the plane keeps of the mesh, with the same parts, of which some may be empty. Wherever the cut closes on
/// itself it gets a lid, so that a solid stays solid and a pipe keeps its bore, unless the ends are to be open.
Mesh cutMesh(const Mesh& mesh, const CutPlane& plane, CutEnds ends = CutEnds::Closed);

} // namespace gantry
