#pragma once

#include "core/collision/pair/solid.h"
#include "core/project/project.h"

namespace gantry::planning {

/// A capsule with a vertical axis, which stands for the load in the search for openings.
struct Probe {
    Vec3 offset{0}; ///< From the load's centre, as installed.
    double radius = 0;
    double halfHeight = 0; ///< Of its axis.

    /// It lies wholly inside the load, so where it cannot pass, the load cannot.
    bool isInside = false;
};

/// All of a route's objects as one mesh, about the centre of their installed bounds.
class LoadShape {
public:
    LoadShape(const Project& project, std::span<const ObjectId> objects);

    const Box& installed() const { return m_installed; }
    const Solid& solid() const { return m_solid; }
    Pose poseAt(const RouteKey& key) const;

    /// How far the load goes from its centre in that direction, which is of unit length.
    double reachAlong(const RouteKey& key, const Vec3& direction) const;

    /// From the centre to the farthest point, and to the farthest in plan.
    double radius() const { return m_radius; }
    double planRadius() const { return m_planRadius; }

    /// Of its sides, in degrees from -45 to 45.
    double headingDegrees() const { return m_heading; }

    /// Along its heading, across it and up.
    const Vec3& size() const { return m_size; }

    /// A ball if the load may tilt, and otherwise as tall as fits.
    Probe probe(bool mayTilt) const;

private:
    Box m_installed;
    Mesh m_mesh;
    Solid m_solid;
    double m_radius = 0;
    double m_planRadius = 0;
    double m_heading = 0;
    Vec3 m_size{0};
};

/// Finds the direction, in plan and but for right angles, that most upright faces share.
class HeadingVote {
public:
    void add(const Corners& face, double mostArea = std::numeric_limits<double>::infinity());

    /// From -45 to 45.
    double degrees() const;

private:
    struct Bin {
        double area = 0;
        double largest = 0;
        double degrees = 0; ///< Of the largest face.
    };
    std::array<Bin, 90> m_bins{};
};

} // namespace gantry::planning
