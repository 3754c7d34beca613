#include "app/exchange/ifc/reader/curves.h"

#include "app/exchange/ifc/reader/kernel_input.h"
#include "app/exchange/ifc/reader/placements.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gantry {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr std::size_t mostPoints = 1'000'000;
constexpr int deepestNesting = 8;

/// Exporters leave gaps of about this between the segments of one curve.
constexpr double samePointMetres = 1e-5;

/// A circle or an ellipse.
struct Conic {
    Vec3 centre;
    Vec3 x; ///< From the centre to angle zero.
    Vec3 y;

    double angleOf(const Vec3& point) const
    {
        return std::atan2(glm::dot(point - centre, y) / glm::dot(y, y), glm::dot(point - centre, x) / glm::dot(x, x));
    }
};

Conic conicOf(const StepEntity& curve)
{
    const Matrix axes = axesOf(curve[0], 1);
    return {Vec3(axes[3]), Vec3(axes[0]) * curve[1].number(), Vec3(axes[1]) * curve[2].numberOr(curve[1].number())};
}

/// Anticlockwise, more than nothing and at most a full turn.
double sweepBetween(double from, double to)
{
    const double sweep = to - from - fullTurn * std::floor((to - from) / fullTurn);
    return sweep < 1e-9 ? fullTurn : sweep;
}

class Flattener {
public:
    explicit Flattener(const IfcUnits& units) : m_units(units) {}

    std::vector<Vec3> pointsOf(const StepEntity& curve, int depth)
    {
        if (depth > deepestNesting) {
            curve.fail("is made of itself");
        }
        std::vector<Vec3> points;
        const std::string& type = curve.type();
        if (type == "IFCPOLYLINE") {
            for (const StepValue& point : curve[0].items()) {
                points.push_back(pointOf(point));
            }
        } else if (type == "IFCINDEXEDPOLYCURVE") {
            points = indexed(curve);
        } else if (type == "IFCCOMPOSITECURVE" || type == "IFC2DCOMPOSITECURVE") {
            for (const StepValue& item : curve[0].items()) {
                const StepEntity segment = item.entity();
                std::vector<Vec3> along = pointsOf(segment[2].entity(), depth + 1);
                if (segment[1].word() == "F") {
                    std::ranges::reverse(along);
                }
                join(points, std::move(along));
            }
        } else if (type == "IFCTRIMMEDCURVE") {
            points = trimmed(curve);
        } else if (type == "IFCCIRCLE" || type == "IFCELLIPSE") {
            points = arc(conicOf(curve), 0, fullTurn);
        } else if (type.find("BSPLINECURVE") != std::string::npos) {
            points = kernelCurve(KernelInput(m_units).entitiesOf(curve));
        }
        m_pointsMade += points.size();
        if (points.size() < 2 || m_pointsMade > mostPoints) {
            curve.fail(points.size() < 2 ? "is a curve that is not supported" : "has more than a million points");
        }
        return points;
    }

private:
    bool meet(const Vec3& a, const Vec3& b) const { return glm::distance(a, b) * m_units.metres < samePointMetres; }

    /// Exporters get the sense of a segment wrong often enough that its ends are better evidence.
    void join(std::vector<Vec3>& points, std::vector<Vec3> more) const
    {
        if (!points.empty() && !meet(points.back(), more.front()) && meet(points.back(), more.back())) {
            std::ranges::reverse(more);
        }
        const bool touches = !points.empty() && meet(points.back(), more.front());
        points.insert(points.end(), more.begin() + (touches ? 1 : 0), more.end());
    }

    std::vector<Vec3> arc(const Conic& conic, double from, double sweep) const
    {
        const double radius = std::max(glm::length(conic.x), glm::length(conic.y)) * m_units.metres;
        const double share = std::abs(sweep) <= fullTurn ? std::abs(sweep) / fullTurn : 1;
        const int steps = std::max(2, static_cast<int>(std::ceil(sidesOfCircle(radius) * share - 1e-6)));
        std::vector<Vec3> points;
        for (int step = 0; step <= steps; ++step) {
            const double angle = from + sweep * step / steps;
            points.push_back(conic.centre + conic.x * std::cos(angle) + conic.y * std::sin(angle));
        }
        return points;
    }

    std::vector<Vec3> arcThrough(const Vec3& start, const Vec3& middle, const Vec3& end) const
    {
        const Vec3 a = middle - start;
        const Vec3 b = end - start;
        const Vec3 normal = glm::cross(a, b);
        if (glm::length(normal) <= 1e-9 * glm::length(a) * glm::length(b)) {
            return {start, middle, end};
        }
        const Vec3 toCentre =
            glm::cross(glm::dot(a, a) * b - glm::dot(b, b) * a, normal) / (2 * glm::dot(normal, normal));
        const Conic circle{start + toCentre, -toCentre, glm::cross(glm::normalize(normal), -toCentre)};
        std::vector<Vec3> points = arc(circle, 0, sweepBetween(0, circle.angleOf(end)));
        points.front() = start;
        points.back() = end;
        return points;
    }

    std::vector<Vec3> indexed(const StepEntity& curve) const
    {
        std::vector<Vec3> listed;
        for (const StepValue& point : curve[0].entity()[0].items()) {
            listed.push_back(coordinatesOf(point));
        }
        if (!curve[1]) {
            return listed;
        }
        std::vector<Vec3> points;
        for (const StepValue& segment : curve[1].items()) {
            std::vector<Vec3> along;
            for (const StepValue& item : segment.items()) {
                if (item.number() < 1 || item.number() > static_cast<double>(listed.size())) {
                    curve.fail("names a point that its list lacks");
                }
                along.push_back(listed[static_cast<std::size_t>(item.number()) - 1]);
            }
            if (segment.wrapper() == "IFCARCINDEX" && along.size() == 3) {
                join(points, arcThrough(along[0], along[1], along[2]));
            } else if (!along.empty()) {
                join(points, std::move(along));
            }
        }
        return points;
    }

    /// Of a point and a parameter, the point: it does not depend on the unit of angle, which files often misstate.
    static StepValue trimOf(const StepEntity& curve, std::size_t attribute)
    {
        const std::vector<StepValue> trims = curve[attribute].items();
        if (trims.empty()) {
            curve.fail("has no ends");
        }
        return trims.back().isReference() ? trims.back() : trims.front();
    }

    std::vector<Vec3> trimmed(const StepEntity& curve) const
    {
        const StepEntity basis = curve[0].entity();
        if (basis.type() == "IFCLINE") {
            const StepEntity vector = basis[1].entity();
            const auto endAt = [&](const StepValue& trim) {
                return trim.isReference()
                           ? pointOf(trim)
                           : pointOf(basis[0]) + directionOf(vector[0]) * vector[1].number() * trim.number();
            };
            return {endAt(trimOf(curve, 1)), endAt(trimOf(curve, 2))};
        }
        if (basis.type() != "IFCCIRCLE" && basis.type() != "IFCELLIPSE") {
            return {};
        }
        const Conic conic = conicOf(basis);
        const auto angleAt = [&](const StepValue& trim) {
            return trim.isReference() ? conic.angleOf(pointOf(trim)) : trim.number() * m_units.radians;
        };
        const double from = angleAt(trimOf(curve, 1));
        const double to = angleAt(trimOf(curve, 2));
        return arc(conic, from, curve[3].word() == "F" ? -sweepBetween(to, from) : sweepBetween(from, to));
    }

    const IfcUnits& m_units;
    std::size_t m_pointsMade = 0;
};

} // namespace

bool isFlattenedCurve(const StepEntity& entity)
{
    constexpr std::array<std::string_view, 7> types{"IFCPOLYLINE",         "IFCINDEXEDPOLYCURVE", "IFCCOMPOSITECURVE",
                                                    "IFC2DCOMPOSITECURVE", "IFCTRIMMEDCURVE",     "IFCCIRCLE",
                                                    "IFCELLIPSE"};
    return std::ranges::find(types, entity.type()) != types.end();
}

std::vector<Vec3> pointsAlong(const StepEntity& curve, const IfcUnits& units)
{
    return Flattener(units).pointsOf(curve, 0);
}

} // namespace gantry
