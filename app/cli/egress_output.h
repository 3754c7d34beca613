#pragma once

#include "app/cli/json_output.h"
#include "core/analysis/egress/egress_check.h"

namespace gantry {

Json wayJson(const WalkingWay& way);
std::string wayText(const WalkingWay& way);

Json egressJson(const Project& project, const EgressCheck& check, std::span<const Finding> findings);
std::string egressText(const Project& project, const EgressCheck& check, std::span<const Finding> findings);

} // namespace gantry
