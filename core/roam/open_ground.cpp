#include "core/roam/open_ground.h"

#include "core/roam/hull.h"

#include <algorithm>

namespace gantry {

bool hasNothingBeneath(const Solids& solids, const Vec3& feet, double heightMetres)
{
    return !solids.world().anyHit({feet + upward * (heightMetres / 2), belowEverything(solids, feet)},
                                  {Solids::solidLayer});
}

bool isOffModel(const Solids& solids, const Vec3& feet, const WalkerSettings& body)
{
    const Vec3 step = upward * body.stepMetres;
    if (solids.world().anyHit({feet + step, feet - step}, {Solids::solidLayer})) {
        return false;
    }
    const Vec3 waist = upward * (body.heightMetres / 2);
    constexpr std::array ways{Vec3(0, 0, 0), Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(-1, 0, 0), Vec3(0, -1, 0)};
    return std::ranges::any_of(ways, [&](const Vec3& way) {
        const Vec3 beside = feet + way * narrowestFloorMetres;
        return hasNothingBeneath(solids, beside, body.heightMetres) &&
               !solids.world().anyHit({feet + waist, beside + waist}, {Solids::solidLayer});
    });
}

} // namespace gantry
