#include "core/scene/cranes/crane_geometry.h"

#include <cmath>

namespace gantry {
namespace {

constexpr double parkedLuffDegrees = 72;

/// Raises +X towards +Z.
Quat luffedBy(double radians)
{
    return glm::angleAxis(-radians, Vec3(0, 1, 0));
}

} // namespace

CraneGeometry::CraneGeometry(const Crane& crane)
    : kind(crane.kind), height(crane.heightMetres), length(crane.lengthMetres), leastRadius(crane.leastRadiusMetres)
{
    double parkedRadius = length / 3;
    if (kind == CraneKind::Tower) {
        greatestRadius = length;
        girderDepth = std::clamp(length / 30, 0.8, 3.0);
        trolleyLength = 1.2 * girderDepth;
        hookHeight = 1.2;
        ropePiece = std::clamp(height / 20, 2.0, 5.0);
    } else if (kind == CraneKind::Crawler) {
        footRadius = crane.widthMetres / 4;
        anchorBehindFoot = footRadius + 0.85 * crane.tailMetres;
        greatestRadius = footRadius + length * std::cos(glm::radians(lowestLuffDegrees));
        girderDepth = std::clamp(length / 32, 0.8, 4.0);
        hookHeight = std::clamp(length / 40, 1.0, 2.5);
        ropePiece = std::clamp(length / 20, 2.0, 5.0);
        parkedRadius = footRadius + length * std::cos(glm::radians(parkedLuffDegrees));
    } else {
        girderDepth = std::clamp(length / 8, 0.8, 4.0);
        trolleyLength = length / 6;
        const double halfWidth = crane.widthMetres / 2;
        greatestRadius = std::sqrt(std::max(length * length - halfWidth * halfWidth, 0.0)) - trolleyLength / 2;
        hookHeight = 1.2;
        ropePiece = std::max(girderDepth, 1.5);
    }
    const double heading = glm::radians(crane.headingDegrees);
    parked = {crane.base, heading, heading, std::max(leastRadius, std::min(parkedRadius, greatestRadius)), ropePiece};
    const double longest = sheaveHeightAt(leastRadius) + deepestHookMetres - hookHeight;
    ropePieces = std::max(2, static_cast<int>(std::ceil(longest / ropePiece)));
}

double CraneGeometry::boomRiseAt(double radius) const
{
    const double out = radius - footRadius;
    return std::sqrt(std::max(length * length - out * out, 0.0));
}

double CraneGeometry::sheaveHeightAt(double radius) const
{
    if (kind == CraneKind::Crawler) {
        return height + boomRiseAt(radius);
    }
    return kind == CraneKind::Polar ? height + girderDepth : height;
}

Pose CraneGeometry::frameOf(CraneJob job, double along, const CraneStance& stance) const
{
    const Pose slewed{stance.stand, turnAboutZ(stance.slewRadians)};
    const Vec3 sheave(stance.radiusMetres, 0, sheaveHeightAt(stance.radiusMetres));
    const Vec3 foot(footRadius, 0, height);
    const auto luff = [&] { return std::atan2(sheave.z - foot.z, sheave.x - foot.x); };
    switch (job) {
    case CraneJob::Base:
    case CraneJob::Mast:
    case CraneJob::Tracks:
        return {stance.stand, turnAboutZ(stance.trackRadians)};
    case CraneJob::Boom:
        return slewed * Pose{foot, luffedBy(luff())};
    case CraneJob::Backstay: {
        const Vec3 anchor = foot - Vec3(anchorBehindFoot, 0, 0);
        const Vec3 mast(mastToAnchorRatio * anchorBehindFoot, 0, 0);
        const Vec3 mastTip = foot + luffedBy(luff() + glm::radians(mastLeanDegrees)) * mast;
        return slewed *
               Pose{along == 0 ? anchor : mastTip, luffedBy(std::atan2(mastTip.z - anchor.z, mastTip.x - anchor.x))};
    }
    case CraneJob::Trolley:
        return slewed * Pose{sheave};
    // These hang free, and do not turn with the crane.
    case CraneJob::Rope:
        return {slewed.toWorld(sheave - Vec3(0, 0, along * (stance.ropeMetres - ropePiece))),
                turnAboutZ(parked.slewRadians)};
    case CraneJob::Hook:
        return {slewed.toWorld(sheave - Vec3(0, 0, stance.ropeMetres + hookHeight)), turnAboutZ(parked.slewRadians)};
    default:
        return slewed;
    }
}

} // namespace gantry
