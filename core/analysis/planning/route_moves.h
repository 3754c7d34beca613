#pragma once

#include "core/project/motion_records.h"

#include <span>

namespace gantry {

/// What a rigger would call the way from one key to the next.
enum class MoveKind { Wait, Lift, Lower, Swing, Skid, Slope, Turn, Upend, Thread };

constexpr std::array<std::string_view, 9> wordsFor(MoveKind)
{
    return {"wait", "lift", "lower", "swing", "skid", "slope", "turn", "upend", "thread"};
}

/// A level move is a Swing if the load is `hanging` or has been lifted, and otherwise a Skid. A Thread travels and
/// turns at once.
MoveKind moveBetween(const RouteKey& from, const RouteKey& to, bool hanging = false);

/// One for each key but the first.
std::vector<MoveKind> movesOf(const Route& route);

/// How far the load's centre goes.
double lengthOf(std::span<const RouteKey> keys);

} // namespace gantry
