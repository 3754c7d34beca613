#include "app/window/viewing/section_handles.h"

#include "app/render/picking.h"
#include "app/window/shell/text.h"
#include "app/window/viewing/section_tool.h"
#include "app/window/viewport/viewport.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>
#include <numeric>

namespace gantry {
namespace {

constexpr double knobPixels = 11;
constexpr double grabPixels = 14;
constexpr double edgeRoomPixels = 24;

/// A normal that looks shorter than this share of its length points too nearly at the eye to drag along.
constexpr double leastArrow = 0.25;
constexpr double thinnestBoxMetres = 0.01;

Vec3 meanOf(const std::vector<Vec3>& points)
{
    return std::accumulate(points.begin(), points.end(), Vec3(0)) / static_cast<double>(points.size());
}

double lengthOf(const QPointF& way)
{
    return std::hypot(way.x(), way.y());
}

} // namespace

SectionHandles::SectionHandles(const Shell& shell, Viewport& viewport, SectionTool& tool)
    : ViewLayer(viewport), m_shell(shell), m_tool(tool)
{
    setObjectName("section-handles");
    connect(&tool, &SectionTool::changed, this, [this] {
        if (m_grip && m_grip->before.size() != m_tool.planes().size()) {
            m_grip.reset();
        }
        setVisible(m_tool.showsHandles());
        update();
    });
}

std::optional<Vec3> SectionHandles::handleOf(std::size_t plane) const
{
    const CutPlane& cut = m_tool.planes().at(plane);
    if (m_grip && m_grip->plane == plane) {
        return m_grip->handle - cut.normal * heightOver(cut, m_grip->handle);
    }
    std::vector<Vec3> face = m_tool.faceOf(plane);
    const auto sight = sidesOfSight(viewport().camera(), viewport().view(), Pixel(edgeRoomPixels),
                                    Pixel(width(), height()) - edgeRoomPixels);
    if (!face.empty() && !keeps(sight, meanOf(face))) {
        keepWithin(sight, face);
    }
    return face.empty() ? std::nullopt : std::optional(meanOf(face));
}

QPointF SectionHandles::arrowAt(const Vec3& handle, const Vec3& normal) const
{
    const std::optional<QPointF> from = spotOf(handle);
    const std::optional<QPointF> to =
        spotOf(handle + normal * pixelMetresAt(viewport().camera(), handle, viewport().view()));
    return from && to ? *to - *from : QPointF();
}

/// The one nearest the pointer or, of those that lie on each other, the one that faces the eye.
std::optional<std::size_t> SectionHandles::planeAt(const QPointF& pointer) const
{
    std::optional<std::size_t> found;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t plane = 0; plane < m_tool.planes().size(); ++plane) {
        const std::optional<Vec3> handle = handleOf(plane);
        const std::optional<QPointF> spot = handle ? spotOf(*handle) : std::nullopt;
        if (!spot || lengthOf(*spot - pointer) > grabPixels) {
            continue;
        }
        const double rank =
            lengthOf(*spot - pointer) + glm::dot(m_tool.planes()[plane].normal, viewport().camera().forward());
        if (rank < least) {
            least = rank;
            found = plane;
        }
    }
    return found;
}

double SectionHandles::metresDragged(const QPointF& pointer) const
{
    const Grip& grip = m_grip.value();
    const Camera& camera = viewport().camera();
    const Vec3& normal = grip.before[grip.plane].normal;
    if (lengthOf(arrowAt(grip.handle, normal)) < leastArrow) {
        // Up the view is then outward.
        return (grip.from.y() - pointer.y()) * pixelMetresAt(camera, grip.handle, viewport().view());
    }
    const auto along = [&](const QPointF& spot) {
        const ViewRay ray = rayThrough(camera, {spot.x(), spot.y()}, viewport().view());
        const Vec3 across = normal - ray.direction * glm::dot(normal, ray.direction);
        return glm::dot(ray.origin - grip.handle, across) / std::max(glm::dot(across, across), 1e-4);
    };
    return along(pointer) - along(grip.from);
}

bool SectionHandles::press(const QPointF& pointer)
{
    const std::optional<std::size_t> plane = planeAt(pointer);
    if (plane) {
        m_grip = Grip{*plane, handleOf(*plane).value(), pointer, m_tool.planes()};
        m_tool.choose(*plane);
    }
    return plane.has_value();
}

void SectionHandles::drag(const QPointF& pointer, bool wholeBox)
{
    const Grip& grip = m_grip.value();
    std::vector<CutPlane> planes = grip.before;
    CutPlane& moved = planes[grip.plane];
    const double pixelMetres = pixelMetresAt(viewport().camera(), grip.handle, viewport().view());
    const double stepsPerMetre = std::pow(10, -std::floor(std::log10(std::max(pixelMetres, 0.001))));
    moved.offset = std::round((moved.offset + metresDragged(pointer)) * stepsPerMetre) / stepsPerMetre;

    if (!sectionBoxOf(grip.before)) {
        // Past the plant it would have no face, and so no handle to bring it back by.
        const Box& bounds = m_shell.workspace.scene().bounds();
        const double middle = glm::dot(moved.normal, bounds.centre());
        const double reach = 0.999 * glm::dot(glm::abs(moved.normal), bounds.size()) / 2;
        moved.offset = std::clamp(moved.offset, middle - reach, middle + reach);
    } else if (CutPlane& opposite = planes[grip.plane ^ 1U]; wholeBox) {
        opposite.offset -= moved.offset - grip.before[grip.plane].offset;
    } else {
        moved.offset = std::max(moved.offset, thinnestBoxMetres - opposite.offset);
    }
    m_tool.setPlanes(std::move(planes));
}

bool SectionHandles::filterMouse(const QMouseEvent& event)
{
    if (event.type() == QEvent::MouseMove && m_grip) {
        drag(event.position(), event.modifiers().testFlag(Qt::ShiftModifier));
        return true;
    }
    if (event.type() == QEvent::MouseMove) {
        const auto lit = event.buttons() == Qt::NoButton ? planeAt(event.position()) : std::nullopt;
        if (std::exchange(m_lit, lit) != lit) {
            update();
        }
        return false;
    }
    if (event.button() != Qt::LeftButton) {
        return m_grip.has_value();
    }
    if (event.type() != QEvent::MouseButtonRelease) {
        return press(event.position());
    }
    update();
    return std::exchange(m_grip, std::nullopt).has_value();
}

bool SectionHandles::eventFilter(QObject* watched, QEvent* event)
{
    ViewLayer::eventFilter(watched, event);
    if (isHidden()) {
        return false;
    }
    if (const auto* key = dynamic_cast<QKeyEvent*>(event); key != nullptr && m_grip && key->key() == Qt::Key_Escape) {
        // Accepting the first makes Qt send the second here, and not to the window's shortcut.
        if (event->type() == QEvent::KeyPress) {
            m_tool.setPlanes(std::exchange(m_grip, std::nullopt).value().before);
        }
        event->accept();
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    return mouse != nullptr && filterMouse(*mouse);
}

void SectionHandles::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t plane = 0; plane < m_tool.planes().size(); ++plane) {
        const std::vector<Vec3> face = m_tool.faceOf(plane);
        const QPen pen(palette().highlight(), plane == m_lit || (m_grip && m_grip->plane == plane) ? 2.5 : 1);
        for (std::size_t corner = 0; corner < face.size(); ++corner) {
            paintLine(painter, face[corner], face[(corner + 1) % face.size()], pen);
        }
    }
    for (std::size_t plane = 0; plane < m_tool.planes().size(); ++plane) {
        paintHandle(painter, plane);
    }
    if (m_lit && *m_lit < m_tool.planes().size()) {
        paintHandle(painter, *m_lit);
    }
}

void SectionHandles::paintHandle(QPainter& painter, std::size_t plane) const
{
    const std::optional<Vec3> handle = handleOf(plane);
    const std::optional<QPointF> spot = handle ? spotOf(*handle) : std::nullopt;
    if (!spot) {
        return;
    }
    const CutPlane& cut = m_tool.planes()[plane];
    const QPointF arrow = arrowAt(*handle, cut.normal);
    const QPointF along = lengthOf(arrow) < leastArrow ? QPointF(0, -1) : arrow / lengthOf(arrow);
    const QPointF across(-along.y(), along.x());
    const bool stressed = plane == m_lit || plane == m_tool.chosen();
    const QColor accent = palette().color(QPalette::Highlight);
    const QColor plain = palette().color(stressed ? QPalette::HighlightedText : QPalette::Base);

    painter.setPen(QPen(stressed ? plain : accent, 1.5));
    painter.setBrush(stressed ? accent : plain);
    painter.drawEllipse(*spot, knobPixels, knobPixels);
    painter.setPen(Qt::NoPen);
    painter.setBrush(stressed ? plain : accent);
    for (const QPointF& way : {along, -along}) {
        painter.drawPolygon(
            QPolygonF({*spot + way * 8, *spot + way * 2 + across * 4.5, *spot + way * 2 - across * 4.5}));
    }
    if (m_grip && m_grip->plane == plane) {
        const QString place = Wording::metres(positionOf(cut));
        paintTag(painter, *spot + QPointF(0, -2.5 * knobPixels),
                 m_tool.box() ? tr("%1  ·  Shift moves the whole box").arg(place) : place, accent,
                 palette().color(QPalette::HighlightedText));
    }
}

} // namespace gantry
