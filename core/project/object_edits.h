#pragma once

#include "core/project/change.h"
#include "core/project/object_naming.h"

namespace gantry {

/// What is not given stays as it looks. With neither, the objects go back to the colours of their materials.
struct Recolouring {
    std::optional<Colour> colour; ///< Its opacity is not read.
    std::optional<double> opacityPercent;
};

inline constexpr double greatestScale = 1000;

/// What one edit does to each of its objects. They are scaled, then turned, then moved, all as one body.
struct ObjectEdit {
    Vec3 moveMetres{0};
    double turnRadians = 0; ///< Anticlockwise, seen from where the axis points.

    /// An empty value removes the property. The key "name" renames.
    std::vector<Property> properties;

    Vec3 turnAxis{0, 0, 1}; ///< Of any length.
    Vec3 scale{1};          ///< Each from 1 / greatestScale to greatestScale.
    Quat scaleAxes{1, 0, 0, 0};

    /// With none, they grow from the foot of their joint bounds and turn about the centre.
    std::optional<Vec3> pivot;

    std::optional<Renaming> renaming;
    std::optional<Recolouring> recolouring;

    bool scales() const { return scale != Vec3(1); }
    bool displaces() const { return scales() || turnRadians != 0 || moveMetres != Vec3(0); }
};

/// The middle of the bottom.
Vec3 footOf(const Box& bounds);

/// Where an edit takes each point of objects with those joint bounds.
class EditTransform {
public:
    /// Throws if a number of the edit is out of range.
    EditTransform(const ObjectEdit& edit, const Box& bounds);

    Vec3 operator()(const Vec3& point) const;
    Pose operator()(const Pose& pose) const;

    /// The turn and the move, without the scaling.
    Pose shift() const;

    /// The scaling, in the frame of something that is turned so.
    glm::dmat3 scalingIn(const Quat& frame) const;

private:
    Vec3 scaled(const Vec3& point) const;

    glm::dmat3 m_scaling{1};
    Vec3 m_scalePivot{0};
    std::optional<Pose> m_turn; ///< Its position is the pivot.
    Vec3 m_move;
};

/// Notes go with the objects that they are pinned to, and an elevator's stops with its car. A route is kept relative to
/// the installed place, so it follows a move and keeps its direction through a turn.
void editObjects(Project& draft, std::span<const ObjectId> objects, const ObjectEdit& edit);

/// Takes with them their links, and the groups, models, meshes, materials, routes, elevators and cranes that are left
/// unused. Children that stay move up the tree, and their findings are resolved.
void removeObjects(Project& draft, std::span<const ObjectId> objects);

} // namespace gantry
