#pragma once

#include "core/project/joint_move.h"
#include "core/project/model_import.h"

namespace gantry {

/// What a planner should check after a model's refresh: guesses, a new origin or unit, and what was lost with the
/// objects that went.
std::vector<std::string> refreshWarnings(const Project& before, const Project& after, ModelId model,
                                         std::span<const Guess> guesses, const std::optional<JointMove>& moveOfAll);

} // namespace gantry
