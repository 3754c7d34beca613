#include "app/window/routes/swept_outline.h"

#include <cmath>

namespace gantry {
namespace {

constexpr double turnStepDegrees = 12;
constexpr int mostStepsInLeg = 60;

/// Joining the pieces into one outline takes time as the square of their number.
constexpr std::size_t mostPieces = 150;

std::vector<Vec3> directions()
{
    std::vector<Vec3> all;
    for (const double pitch : {-75.0, -45.0, -15.0, 15.0, 45.0, 75.0}) {
        for (int heading = 0; heading < 16; ++heading) {
            all.push_back(turnAboutZ(glm::radians(22.5 * heading + 5)) *
                          Vec3(std::cos(glm::radians(pitch)), 0, std::sin(glm::radians(pitch))));
        }
    }
    return all;
}

/// Andrew's monotone chain.
QPolygonF convexHull(std::vector<QPointF> points)
{
    std::ranges::sort(points, {}, [](const QPointF& point) { return std::pair(point.x(), point.y()); });
    QPolygonF hull;
    for (int half = 0; half < 2 && !points.empty(); ++half) {
        const qsizetype start = hull.size();
        for (const QPointF& point : points) {
            while (hull.size() >= start + 2) {
                const QPointF edge = hull.last() - hull[hull.size() - 2];
                const QPointF next = point - hull.last();
                if (edge.x() * next.y() - edge.y() * next.x() > 0) {
                    break;
                }
                hull.removeLast();
            }
            hull << point;
        }
        hull.removeLast();
        std::ranges::reverse(points);
    }
    return hull;
}

} // namespace

SweptOutline::SweptOutline(const Project& project, const Route& route)
{
    const std::vector<Vec3> ways = directions();
    std::vector<double> farthest(ways.size(), -std::numeric_limits<double>::infinity());
    m_extremes.resize(ways.size());
    for (const ObjectId id : route.objects) {
        const Object& object = project.at(id);
        for (const Vec3f& vertex : project.meshOf(object).vertices) {
            const Vec3 point = object.pose.toWorld(vertex);
            for (std::size_t way = 0; way < ways.size(); ++way) {
                if (const double reach = glm::dot(point, ways[way]); reach > farthest[way]) {
                    farthest[way] = reach;
                    m_extremes[way] = point;
                }
            }
        }
    }
}

std::vector<double> drawingSteps(const RouteMotion& motion)
{
    const std::vector<RouteKey>& keys = motion.route.keys;
    std::vector<double> steps{keys.front().at};
    for (std::size_t leg = 1; leg < keys.size(); ++leg) {
        const RouteKey& from = keys[leg - 1];
        const RouteKey& to = keys[leg];
        const double degrees = std::abs(to.yawDegrees - from.yawDegrees) +
                               std::abs(to.pitchDegrees - from.pitchDegrees) +
                               std::abs(to.rollDegrees - from.rollDegrees);
        const int count = std::clamp(static_cast<int>(std::ceil(degrees / turnStepDegrees)), 1, mostStepsInLeg);
        for (int step = 1; step <= count; ++step) {
            steps.push_back(std::lerp(from.at, to.at, static_cast<double>(step) / count));
        }
    }
    return steps;
}

QPainterPath SweptOutline::on(const RouteMotion& motion, const Camera& camera, PixelSize view) const
{
    const std::vector<double> steps = drawingSteps(motion);
    const std::size_t stride = steps.size() / mostPieces + 1;
    const QRectF drawable = QRectF(0, 0, view.width, view.height).adjusted(-1e4, -1e4, 1e4, 1e4);
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (std::size_t first = 0; first + 1 < steps.size(); first += stride) {
        std::vector<QPointF> seen;
        for (const double at : {steps[first], steps[std::min(first + stride, steps.size() - 1)]}) {
            const Pose shift = motion.shiftAt(at);
            for (const Vec3& point : m_extremes) {
                if (const auto pixel = pixelOf(camera, shift.toWorld(point), view);
                    pixel && drawable.contains(pixel->x, pixel->y)) {
                    seen.emplace_back(pixel->x, pixel->y);
                }
            }
        }
        // A piece that reaches behind the eye would wash over the whole view.
        if (seen.size() == 2 * m_extremes.size()) {
            path.addPolygon(convexHull(std::move(seen)));
            path.closeSubpath();
        }
    }
    return path.simplified();
}

std::vector<Vec3> SweptOutline::points(const RouteMotion& motion) const
{
    std::vector<Vec3> all;
    for (const RouteKey& key : motion.route.keys) {
        const Pose shift = shiftOf(key, motion.bounds.centre());
        for (const Vec3& point : m_extremes) {
            all.push_back(shift.toWorld(point));
        }
    }
    return all;
}

} // namespace gantry
