#include "app/exchange/ifc/reader/placements.h"

#include "app/exchange/ifc/reader/units.h"
#include "core/project/name_pattern.h"

#include <array>
#include <cmath>
#include <map>

namespace gantry {
namespace {

constexpr int longestPlacementChain = 256;

Vec3 directionOr(const StepValue& reference, const Vec3& absent)
{
    return reference ? directionOf(reference) : absent;
}

/// The schema's IfcFirstProjAxis: the part of `hint` that is square to Z, or else some other such direction.
Vec3 firstAxis(const Vec3& z, const Vec3& hint)
{
    for (const Vec3& candidate : {hint, Vec3(1, 0, 0)}) {
        if (const Vec3 square = candidate - glm::dot(candidate, z) * z; glm::length(square) > 1e-9) {
            return glm::normalize(square);
        }
    }
    return {0, 1, 0};
}

Matrix frame(const Vec3& x, const Vec3& y, const Vec3& z, const Vec3& origin)
{
    return {glm::dvec4(x, 0), glm::dvec4(y, 0), glm::dvec4(z, 0), glm::dvec4(origin, 1)};
}

/// Eastings, northings, height, the X axis's abscissa and ordinate, and scale.
MapConversion conversionFrom(const std::array<std::optional<double>, 6>& values, double metresPerMapUnit,
                             double metresPerUnit)
{
    const double angle = std::atan2(values[4].value_or(0), values[3].value_or(1));
    const Vec3 x(std::cos(angle), std::sin(angle), 0);
    const Vec3 origin(values[0].value_or(0), values[1].value_or(0), values[2].value_or(0));

    // Exporters disagree on whether the scale also converts the unit. A map grid's own is within 1% of one.
    MapConversion conversion{frame(x, {-x.y, x.x, 0}, {0, 0, 1}, origin * metresPerMapUnit)};
    for (const double units : {1.0, metresPerMapUnit / metresPerUnit}) {
        if (const double scale = values[5].value_or(1) * units; std::abs(scale - 1) < 0.01) {
            conversion.scale = scale;
        }
    }
    return conversion;
}

/// Metres, where the file says so only by a scale that turns its own unit into them.
double impliedMapUnit(std::optional<double> scale, double metresPerUnit)
{
    return std::abs(scale.value_or(1) / metresPerUnit - 1) < 0.01 ? 1 : metresPerUnit;
}

} // namespace

Matrix translation(const Vec3& by)
{
    Matrix matrix(1);
    matrix[3] = glm::dvec4(by, 1);
    return matrix;
}

Vec3 coordinatesOf(const StepValue& list)
{
    const std::vector<StepValue> numbers = list.items();
    if (numbers.size() < 2) {
        return {list.number(), 0, 0}; // Throws, naming the line.
    }
    return {numbers[0].number(), numbers[1].number(), numbers.size() > 2 ? numbers[2].number() : 0};
}

Vec3 pointOf(const StepValue& reference)
{
    return coordinatesOf(reference.entity()[0]);
}

Vec3 directionOf(const StepValue& reference)
{
    const Vec3 direction = glm::normalize(pointOf(reference));
    if (!(glm::length(direction) > 0.5)) {
        reference.entity().fail("points nowhere");
    }
    return direction;
}

Matrix axesOf(const StepValue& reference, double scale)
{
    if (!reference) {
        return Matrix(1);
    }
    const StepEntity axes = reference.entity();
    const bool flat = axes.type() == "IFCAXIS2PLACEMENT2D";
    if (!flat && axes.type() != "IFCAXIS2PLACEMENT3D") {
        axes.fail("is not a set of axes");
    }
    const Vec3 z = flat ? Vec3(0, 0, 1) : directionOr(axes[1], {0, 0, 1});
    const Vec3 x = firstAxis(z, directionOr(axes[flat ? 1 : 2], {1, 0, 0}));
    return frame(x, glm::cross(z, x), z, pointOf(axes[0]) * scale);
}

Matrix operatorOf(const StepValue& reference, double scale)
{
    if (!reference) {
        return Matrix(1);
    }
    const StepEntity change = reference.entity();
    const bool flat = change.type().starts_with("IFCCARTESIANTRANSFORMATIONOPERATOR2D");
    const Vec3 z = flat ? Vec3(0, 0, 1) : directionOr(change[4], {0, 0, 1});
    const Vec3 x = firstAxis(z, directionOr(change[0], {1, 0, 0}));
    Vec3 y = glm::cross(z, x);
    y = glm::dot(directionOr(change[1], y), y) < 0 ? -y : y;
    const double stretch = change[3].numberOr(1);
    return frame(x * stretch, y * change[flat ? 4 : 5].numberOr(stretch), z * change[6].numberOr(stretch),
                 pointOf(change[2]) * scale);
}

Matrix placementOf(const StepValue& reference, double scale)
{
    Matrix matrix(1);
    StepValue next = reference;
    for (int step = 0; next; ++step) {
        const StepEntity placement = next.entity();
        if (placement.type() != "IFCLOCALPLACEMENT") {
            placement.fail("is a kind of placement that is not supported");
        }
        if (step == longestPlacementChain) {
            placement.fail("is placed relative to itself");
        }
        matrix = axesOf(placement[1], scale) * matrix;
        next = placement[0];
    }
    return matrix;
}

std::optional<MapConversion> mapConversionOf(const StepFile& file, double metresPerUnit)
{
    std::array<std::optional<double>, 6> values;
    if (const std::vector<StepEntity> conversions = file.allOf("IFCMAPCONVERSION"); !conversions.empty()) {
        for (std::size_t index = 0; index < values.size(); ++index) {
            const StepValue value = conversions.front()[index + 2];
            values[index] = value ? std::optional(value.number()) : std::nullopt;
        }
        const StepValue unit = conversions.front()[1].entity()[6];
        return conversionFrom(values, unit ? worthOfUnit(unit.entity()) : impliedMapUnit(values[5], metresPerUnit),
                              metresPerUnit);
    }
    static const std::map<std::string, std::size_t> places{{"eastings", 0},         {"northings", 1},
                                                           {"orthogonalheight", 2}, {"xaxisabscissa", 3},
                                                           {"xaxisordinate", 4},    {"scale", 5}};
    for (const StepEntity& set : file.allOf("IFCPROPERTYSET")) {
        if (foldCase(set[2].text()) != "epset_mapconversion") {
            continue;
        }
        for (const StepEntity& property : set[4].knownEntities()) {
            if (const auto place = places.find(foldCase(property[0].text())); place != places.end() && property[2]) {
                values[place->second] = property[2].number();
            }
        }
        return conversionFrom(values, impliedMapUnit(values[5], metresPerUnit), metresPerUnit);
    }
    return std::nullopt;
}

} // namespace gantry
