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

/// One for each key but the first. A level move is a Swing if the load hangs from a crane or has been lifted, and
/// otherwise a Skid. A Thread travels and turns at once.
std::vector<MoveKind> movesOf(const Route& route);

/// How far the load's centre goes.
double lengthOf(std::span<const RouteKey> keys);

} // namespace gantry
