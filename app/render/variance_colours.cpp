#include "app/render/variance_colours.h"

#include "core/schedule/variance.h"

namespace gantry {

std::map<ObjectId, Colour> lateAndEarlyColours(const Project& project)
{
    std::map<ObjectId, Colour> colours;
    for (const auto& [object, variance] : objectVariances(project)) {
        colours.emplace_hint(colours.end(), object, variance == Variance::Late ? lateColour : earlyColour);
    }
    return colours;
}

} // namespace gantry
