#pragma once

#include "core/project/model_records.h"

namespace gantry {

/// The height of the open ground: 0, unless all of the site is above or below that.
inline double openGroundOf(const Box& site)
{
    return site.empty() || (site.min.z <= 0 && site.max.z >= 0) ? 0 : site.min.z;
}

} // namespace gantry
