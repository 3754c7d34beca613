#include "core/roam/walker_settings.h"

#include "core/base/error.h"

#include <fmt/format.h>

namespace gantry {
namespace {

void checkRange(std::string_view name, double value, double least, double most, std::string_view unit)
{
    constexpr double rounding = 1e-9;
    if (!(value >= least - rounding && value <= most + rounding)) {
        throw Error(
            {.cause = fmt::format("the {} is {:g}, and must be from {:g} to {:g}{}", name, value, least, most, unit)});
    }
}

} // namespace

void checkSettings(const WalkerSettings& settings)
{
    checkRange("body's width", settings.widthMetres, 0.1, 5, " m");
    checkRange("body's height", settings.heightMetres, settings.widthMetres, 10, " m");
    checkRange("step height", settings.stepMetres, 0, settings.heightMetres / 2, " m");
    checkRange("walking speed", settings.walkMetresPerSecond, 0.01, 50, " m/s");
    checkRange("flying speed", settings.flyMetresPerSecond, 0.01, 1000, " m/s");
    checkRange("running factor", settings.runFactor, 1, 20, "");
    checkRange("minimum distance", settings.minDistanceMetres, 0.001, 100, " m");
    checkRange("deflection step", settings.deflectStepRadians * 180 / std::numbers::pi, 0.1, 180, " degrees");
}

} // namespace gantry
