#pragma once

// The peers work in floats, and Bullet only to a millimetre or so, so a few of their answers differ from Gantry's.
// Those are settled in doubles, by trying triangles one by one with no index.

#include "bench/scenes.h"

namespace gantry {

/// Stands for "no hit" among fractions.
inline constexpr double noHit = 2;

double nearestByEveryTriangle(const BenchScene& scene, const Segment& segment);
double sweepByEveryTriangle(const BenchScene& scene, const Capsule& capsule, const Vec3& motion);

/// Whether a triangle of a body that passes the filter comes within the capsule.
bool touchesAnything(const CollisionWorld& world, const Capsule& capsule, const BodyFilter& filter = {});

struct Verdict {
    bool agree = true;
    double hits = 0;
    double disputes = 0;
};

/// `lengthOf(i)` is query i's in metres, and `settle(i)` its true fraction. Gantry must win every dispute.
Verdict compareFractions(std::span<const double> ours, std::span<const double> theirs, double toleranceMetres,
                         const std::function<double(std::size_t)>& lengthOf,
                         const std::function<double(std::size_t)>& settle);

} // namespace gantry
