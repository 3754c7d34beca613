#include "app/window/gizmo/gizmo.h"

#include "core/geometry/pose.h"

#include <QPainter>

#include <cmath>
#include <ranges>

namespace gantry {
namespace {

using Handle = Gizmo::Handle;

constexpr double armPixels = 84;
constexpr double grabPixels = 7;

// As parts of an arm's length.
constexpr double armStart = 0.16;
constexpr double ringRadius = 0.68;
constexpr double squareFrom = 0.14;
constexpr double squareTo = 0.42;
constexpr double knobHalf = 0.1;

constexpr int ringCorners = 48;

/// The sine of the angle at which a plane is seen too nearly edge on to drag in.
constexpr double leastSlant = 0.08;

constexpr double leastFactor = 0.01;

/// Arrows come first, so they win where they cross a ring.
constexpr std::array handles{Handle::MoveX,  Handle::MoveY,  Handle::MoveZ, Handle::Slide,
                             Handle::TurnZ,  Handle::TurnY,  Handle::TurnX, Handle::ScaleAll,
                             Handle::ScaleX, Handle::ScaleY, Handle::ScaleZ};
constexpr std::size_t rigidHandles = 7;

bool isArm(Handle handle)
{
    return handle < Handle::Slide || (Gizmo::scales(handle) && handle != Handle::ScaleAll);
}

bool isPatch(Handle handle)
{
    return handle == Handle::Slide || handle == Handle::ScaleAll;
}

QColor colourOf(Handle handle)
{
    constexpr QRgb red = 0xe0392f;
    constexpr QRgb green = 0x2f9e4b;
    constexpr QRgb blue = 0x2569e0;
    constexpr QRgb grey = 0x505a66;
    constexpr std::array colours{red, green, blue};
    return {handle == Handle::ScaleAll ? grey : colours.at(static_cast<std::size_t>(Gizmo::axisNumberOf(handle)))};
}

double distanceTo(const QPolygonF& line, const QPointF& point)
{
    double least = std::numeric_limits<double>::infinity();
    for (qsizetype index = 1; index < line.size(); ++index) {
        const QPointF along = line[index] - line[index - 1];
        const double share =
            QPointF::dotProduct(point - line[index - 1], along) / std::max(QPointF::dotProduct(along, along), 1e-9);
        least = std::min(least, QLineF(point, line[index - 1] + along * std::clamp(share, 0.0, 1.0)).length());
    }
    return least;
}

void paintArrowHead(QPainter& painter, const QLineF& arm)
{
    const QPointF along = (arm.p2() - arm.p1()) / arm.length();
    const QPointF across(-along.y(), along.x());
    painter.drawPolygon(
        QPolygonF({arm.p2() + along * 8, arm.p2() - along * 6 + across * 5.5, arm.p2() - along * 6 - across * 5.5}));
}

} // namespace

Gizmo::Gizmo(const Camera& camera, PixelSize view, const Vec3& origin, const glm::dmat3& turnAxes)
    : m_camera(camera), m_view(view), m_origin(origin), m_axes(1), m_turnAxes(turnAxes)
{
    layOut(std::span(handles).first(rigidHandles));
}

Gizmo::Gizmo(const Camera& camera, PixelSize view, const Vec3& origin, const glm::dmat3& axes,
             std::span<const Handle> offered)
    : m_camera(camera), m_view(view), m_origin(origin), m_axes(axes), m_turnAxes(axes)
{
    layOut(offered);
}

void Gizmo::layOut(std::span<const Handle> offered)
{
    const double depth =
        m_camera.orthographic ? m_camera.focusMetres : glm::dot(m_origin - m_camera.eye, m_camera.forward());
    if (depth <= 0) {
        return;
    }
    const double arm = m_armMetres = armPixels * 2 * depth * std::tan(m_camera.fovRadians / 2) / m_view.height;
    m_sight = m_camera.orthographic ? m_camera.forward() : glm::normalize(m_origin - m_camera.eye);
    for (const Handle handle : offered) {
        const Vec3 axis = axisOf(handle);
        const double slant = std::abs(glm::dot(axis, m_sight));
        std::vector<Vec3> offsets;
        if (turns(handle) && slant > leastSlant) {
            const Vec3 spoke = glm::normalize(glm::cross(axis, std::abs(axis.z) < 0.9 ? Vec3(0, 0, 1) : Vec3(1, 0, 0)));
            for (int corner = 0; corner <= ringCorners; ++corner) {
                offsets.push_back(glm::angleAxis(glm::radians(360.0 * corner / ringCorners), axis) * spoke *
                                  (arm * ringRadius));
            }
        } else if (handle == Handle::Slide && slant > leastSlant) {
            const double near = arm * squareFrom;
            const double far = arm * squareTo;
            offsets = {{near, near, 0}, {far, near, 0}, {far, far, 0}, {near, far, 0}, {near, near, 0}};
            std::ranges::transform(offsets, offsets.begin(), [&](const Vec3& offset) { return m_axes * offset; });
        } else if (handle == Handle::ScaleAll) {
            const Vec3 right = m_camera.right() * (arm * knobHalf);
            const Vec3 up = m_camera.up() * (arm * knobHalf);
            offsets = {right + up, right - up, -right - up, up - right, right + up};
        } else if (isArm(handle) && slant < 0.98) {
            offsets = {axis * (arm * armStart), axis * arm};
        }
        m_outlines.at(static_cast<std::size_t>(handle)) = projected(offsets);
    }
}

int Gizmo::axisNumberOf(Handle handle)
{
    constexpr std::array numbers{0, 1, 2, 2, 0, 1, 2, 0, 1, 2, 2};
    return numbers.at(static_cast<std::size_t>(handle));
}

Vec3 Gizmo::axisOf(Handle handle) const
{
    return (turns(handle) ? m_turnAxes : m_axes)[axisNumberOf(handle)];
}

QPolygonF Gizmo::projected(std::span<const Vec3> offsets) const
{
    QPolygonF outline;
    for (const Vec3& offset : offsets) {
        const std::optional<Pixel> pixel = pixelOf(m_camera, m_origin + offset, m_view);
        if (!pixel) {
            return {};
        }
        outline << QPointF(pixel->x, pixel->y);
    }
    return outline;
}

std::optional<Handle> Gizmo::handleAt(const QPointF& pointer) const
{
    const auto distance = [&](Handle handle) {
        if (isPatch(handle)) {
            return outlineOf(handle).containsPoint(pointer, Qt::OddEvenFill) ? grabPixels / 3 : grabPixels * 2;
        }
        return distanceTo(outlineOf(handle), pointer) + (turns(handle) ? grabPixels / 3 : 0);
    };
    const Handle nearest = std::ranges::min(handles, {}, distance);
    return distance(nearest) <= grabPixels ? std::optional(nearest) : std::nullopt;
}

/// From the origin.
std::optional<Vec3> Gizmo::onPlane(const QPointF& pointer, const Vec3& normal) const
{
    const ViewRay ray = rayThrough(m_camera, {pointer.x(), pointer.y()}, m_view);
    const double slant = glm::dot(ray.direction, normal);
    const double metres = glm::dot(m_origin - ray.origin, normal) / slant;
    const bool isAhead = metres > 0 || m_camera.orthographic;
    return std::abs(slant) > leastSlant / 4 && isAhead ? std::optional(ray.at(metres) - m_origin) : std::nullopt;
}

Gizmo::Drag Gizmo::dragged(Handle handle, const QPointF& from, const QPointF& to, const Drag& soFar) const
{
    if (handle == Handle::ScaleAll) {
        return {.factor = std::exp2(((to - from).x() - (to - from).y()) / (2 * armPixels))};
    }
    const Vec3 axis = axisOf(handle);
    // An arrow is dragged in the plane through it that most nearly faces the eye.
    const Vec3 normal = isArm(handle) ? glm::normalize(glm::cross(axis, glm::cross(m_sight, axis))) : axis;
    const std::optional<Vec3> start = onPlane(from, normal);
    const std::optional<Vec3> end = onPlane(to, normal);
    if (!start || !end) {
        return soFar;
    }
    if (turns(handle)) {
        const double degrees =
            glm::degrees(std::atan2(glm::dot(glm::cross(*start, *end), axis), glm::dot(*start, *end)));
        return {.degrees = soFar.degrees + std::remainder(degrees - soFar.degrees, 360.0)};
    }
    const Vec3 way = *end - *start;
    if (scales(handle)) {
        return {.factor = std::max(1 + glm::dot(way, axis) / m_armMetres, leastFactor)};
    }
    return {.offset = handle == Handle::Slide ? way - axis * glm::dot(way, axis) : axis * glm::dot(way, axis)};
}

void Gizmo::paint(QPainter& painter, std::optional<Handle> lit) const
{
    painter.save();
    for (const Handle handle : std::views::reverse(handles)) {
        const QPolygonF& outline = outlineOf(handle);
        if (outline.isEmpty()) {
            continue;
        }
        QColor colour = handle == lit ? QColor(0xffb400) : colourOf(handle);
        const double width = isArm(handle) || handle == lit ? 3 : 1.6;
        for (const QPen& pen : {QPen(QColor(255, 255, 255, 200), width + 2), QPen(colour, width)}) {
            painter.setPen(pen);
            painter.drawPolyline(outline);
        }
        painter.setPen(QPen(Qt::white, 1));
        if (handle < Handle::Slide) {
            painter.setBrush(colour);
            paintArrowHead(painter, {outline.first(), outline.last()});
        } else if (isArm(handle)) {
            painter.setBrush(colour);
            painter.drawRect(QRectF(outline.last() - QPointF(5.5, 5.5), QSizeF(11, 11)));
        } else if (isPatch(handle)) {
            colour.setAlpha(110);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            painter.drawPolygon(outline);
        }
    }
    painter.restore();
}

} // namespace gantry
