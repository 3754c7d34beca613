#pragma once

#include "core/scene/shapes/lattice.h"
#include "core/scene/shapes/model_builder.h"

namespace gantry::demo {

using namespace shapes;

} // namespace gantry::demo
