#include "app/exchange/models/unit_warning.h"

#include <fmt/core.h>

#include <algorithm>

namespace gantry {
namespace {

// A site may be kilometres wide, but it is never this tall, and most of its objects are never this long.
constexpr double tallestMetres = 1000;
constexpr double widestMetres = 50'000;
constexpr double longestUsualObjectMetres = 500;
constexpr double smallestMetres = 0.5;

double longestSide(const Box& box)
{
    return std::max({box.size().x, box.size().y, box.size().z});
}

std::string lengthText(double metres)
{
    return metres >= 100 ? fmt::format("{:.0f}", metres) : fmt::format("{:.3g}", metres);
}

} // namespace

std::optional<std::string> unitWarning(const SourceModel& model, LengthUnit unit)
{
    Box whole;
    std::size_t objects = 0;
    std::size_t longObjects = 0;
    for (const SourceObject& object : model.objects) {
        if (object.mesh) {
            const Box box = boundsOf(*model.meshes[*object.mesh], object.pose);
            whole.add(box);
            ++objects;
            longObjects += longestSide(box) > longestUsualObjectMetres ? 1 : 0;
        }
    }
    const bool tooLarge =
        whole.size().z > tallestMetres || longestSide(whole) > widestMetres || 2 * longObjects > objects;
    const bool tooSmall = longestSide(whole) < smallestMetres;
    if (!(tooLarge && unit != LengthUnit::Millimetre) && !(tooSmall && unit != LengthUnit::Metre)) {
        return std::nullopt;
    }
    return fmt::format("read in {}, the model measures {} x {} x {} m; if it was drawn in another unit, import it "
                       "again with --unit, such as --unit {}",
                       wordFor(unit), lengthText(whole.size().x), lengthText(whole.size().y),
                       lengthText(whole.size().z), tooLarge ? "mm" : "m");
}

} // namespace gantry
