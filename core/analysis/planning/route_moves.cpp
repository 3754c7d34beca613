#include "core/analysis/planning/route_moves.h"

#include <cmath>

namespace gantry {
namespace {

/// A level move is a Swing if the load is `hanging`, and otherwise a Skid.
MoveKind moveBetween(const RouteKey& from, const RouteKey& to, bool hanging)
{
    constexpr double still = 1e-6;
    const Vec3 way = to.offset - from.offset;
    const bool rises = std::abs(way.z) > still;
    const bool crosses = std::hypot(way.x, way.y) > still;
    const bool tilts = std::hypot(to.pitchDegrees - from.pitchDegrees, to.rollDegrees - from.rollDegrees) > still;
    if (tilts || std::abs(to.yawDegrees - from.yawDegrees) > still) {
        if (crosses || (rises && !tilts)) {
            return MoveKind::Thread;
        }
        return tilts ? MoveKind::Upend : MoveKind::Turn;
    }
    if (crosses) {
        const MoveKind level = hanging ? MoveKind::Swing : MoveKind::Skid;
        return rises ? MoveKind::Slope : level;
    }
    if (rises) {
        return way.z > 0 ? MoveKind::Lift : MoveKind::Lower;
    }
    return MoveKind::Wait;
}

} // namespace

std::vector<MoveKind> movesOf(const Route& route)
{
    // Higher than jacks and rollers would put it.
    constexpr double liftedMetres = 1;
    const std::vector<RouteKey>& keys = route.keys;
    std::vector<MoveKind> moves;
    for (std::size_t key = 1; key < keys.size(); ++key) {
        const double ends = std::max(keys.front().offset.z, keys.back().offset.z);
        moves.push_back(moveBetween(keys[key - 1], keys[key], route.crane || keys[key].offset.z > ends + liftedMetres));
    }
    return moves;
}

double lengthOf(std::span<const RouteKey> keys)
{
    double metres = 0;
    for (std::size_t key = 1; key < keys.size(); ++key) {
        metres += glm::distance(keys[key - 1].offset, keys[key].offset);
    }
    return metres;
}

} // namespace gantry
