#pragma once

#include "app/exchange/ifc/reader/faces.h"

#include <memory>
#include <span>
#include <string>

// All that is asked of IFC++'s geometry and of Carve. Their headers take a minute to compile, so one file includes
// them. What these functions cannot do, they answer with nothing or false.

namespace gantry {

/// An entity as a STEP file writes it. In a list of these, the last is the one that is meant.
struct KernelEntity {
    int id = 0;
    std::string type; ///< In upper case.
    std::vector<std::string> arguments;
};

/// The sides of the polygon that stands for a circle: a multiple of four, so that its bounds are the circle's.
int sidesOfCircle(double radiusMetres);

/// A swept solid or a primitive. Angles are in radians.
std::vector<Faces> kernelSolid(std::span<const KernelEntity> entities, double metresPerUnit);

/// In the file's own unit.
std::vector<Vec3> kernelCurve(std::span<const KernelEntity> entities);

/// The polygon, which lies in the plane Z = 0, swept up to that height.
Faces kernelPrism(std::span<const Vec3> polygon, double height);

/// Adds the triangles of a flat polygon. The largest loop is its outline and says which way it faces; others are holes.
bool addPolygon(Faces& faces, std::vector<std::vector<std::uint32_t>> loops);

/// A solid that is being cut. It keeps its polygons whole from one cut to the next.
class Workpiece {
public:
    enum class Keep { Outside, Inside };

    explicit Workpiece(const Faces& faces);
    Workpiece(const Workpiece&) = delete;
    Workpiece& operator=(const Workpiece&) = delete;
    ~Workpiece();

    /// False, with nothing changed, unless both are closed and so is the result.
    bool cut(const Faces& tool, Keep keep);
    Faces faces() const;

private:
    struct Shape;
    std::unique_ptr<Shape> m_shape;
};

} // namespace gantry
