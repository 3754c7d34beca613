#pragma once

#include "app/exchange/ifc/reader/step_file.h"
#include "core/geometry/vectors.h"

#include <glm/mat4x4.hpp>

namespace gantry {

using Matrix = glm::dmat4;

inline Vec3 transformed(const Matrix& matrix, const Vec3& point)
{
    return {matrix * glm::dvec4(point, 1)};
}

Matrix translation(const Vec3& by);

/// A list of two or three numbers.
Vec3 coordinatesOf(const StepValue& list);

/// An IfcCartesianPoint, in the file's unit.
Vec3 pointOf(const StepValue& reference);

/// An IfcDirection, with length one.
Vec3 directionOf(const StepValue& reference);

// These multiply lengths by `scale`. An absent reference is the identity.

/// An IfcAxis2Placement2D or 3D.
Matrix axesOf(const StepValue& reference, double scale);

/// An IfcCartesianTransformationOperator, which may stretch and mirror.
Matrix operatorOf(const StepValue& reference, double scale);

/// An IfcObjectPlacement, in the world.
Matrix placementOf(const StepValue& reference, double scale);

/// From the model's metres to the map's: multiply by `scale`, then by `matrix`.
struct MapConversion {
    Matrix matrix{1};
    double scale = 1;
};

/// IFC4's IfcMapConversion, or the property set that stands for it in 2x3.
std::optional<MapConversion> mapConversionOf(const StepFile& file, double metresPerUnit);

} // namespace gantry
