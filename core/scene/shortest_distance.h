#pragma once

#include "core/base/progress.h"
#include "core/collision/pair/distance.h"
#include "core/scene/solids.h"

namespace gantry {

struct ObjectBody {
    ObjectId object;
    Body body;
};

/// The objects as the scene places them, present or not, in a form that a background job can keep.
std::vector<ObjectBody> bodiesOf(const Scene& scene, const Solids& solids, std::span<const ObjectId> objects);

struct ObjectGap {
    ObjectId a;
    ObjectId b;
    Gap gap;
};

/// The nearest surfaces of one of `a` and another of `b`. None if there is no such pair.
std::optional<ObjectGap> shortestDistance(std::span<const ObjectBody> a, std::span<const ObjectBody> b,
                                          const Progress& progress = {});

} // namespace gantry
