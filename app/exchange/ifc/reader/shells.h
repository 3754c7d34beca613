#pragma once

#include "app/exchange/ifc/reader/faces.h"
#include "app/exchange/ifc/reader/placements.h"
#include "core/geometry/box.h"

#include <string>

namespace gantry {

/// The shape of one item. Its shells may overlap.
struct FaceShells {
    std::vector<Faces> shells;
    std::string flaw; ///< How it differs from what the file means, if it does: "a cut could not be made".

    void add(FaceShells more);
};

Box boundsOf(const Faces& faces);

/// Negative if it is closed and faces inward.
double volumeOf(const Faces& faces);

void turnInsideOut(Faces& faces);

/// A matrix that mirrors leaves the triangles facing as they did.
void transform(Faces& faces, const Matrix& matrix);
void transform(FaceShells& shape, const Matrix& matrix);

/// Makes one point of equal ones, and drops the triangles that this flattens and the points that none uses.
void weld(Faces& faces);

} // namespace gantry
