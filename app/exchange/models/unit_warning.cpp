#include "app/exchange/models/unit_warning.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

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

std::string unitText(double metresPerUnit)
{
    for (const std::string_view word : wordsFor(LengthUnit())) {
        if (std::abs(metresIn(*fromWord<LengthUnit>(word)) / metresPerUnit - 1) < 1e-6) {
            return std::string(word == "in" ? "inches" : word);
        }
    }
    return fmt::format("units of {:g} m", metresPerUnit);
}

} // namespace

double metresIn(LengthUnit unit)
{
    constexpr std::array metres{1.0, 0.01, 0.001, 0.3048, 0.0254};
    return metres[static_cast<std::size_t>(unit)];
}

std::optional<std::string> unitWarning(const SourceModel& model, LengthUnit unit)
{
    return unitWarning(model, metresIn(unit));
}

std::optional<std::string> unitWarning(const SourceModel& model, double metresPerUnit)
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
    if (objects == 0 || !((tooLarge && metresPerUnit > 0.0011) || (tooSmall && metresPerUnit < 0.9))) {
        return std::nullopt;
    }
    return fmt::format("read in {}, the model measures {} x {} x {} m; if it was drawn in another unit, import it "
                       "again with --unit, such as --unit {}",
                       unitText(metresPerUnit), lengthText(whole.size().x), lengthText(whole.size().y),
                       lengthText(whole.size().z), tooLarge ? "mm" : "m");
}

} // namespace gantry
