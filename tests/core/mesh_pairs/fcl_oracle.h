#pragma once

#include "core/collision/shapes.h"

#include <span>

namespace gantry {

/// FCL's answers about two lists of triangles, apart from its headers, which are slow to compile.
struct FclAnswers {
    bool collides;
    double distanceMetres;
};

FclAnswers askFcl(std::span<const Corners> a, std::span<const Corners> b);

} // namespace gantry
