#include "app/window/egress/egress_layer.h"

#include "app/window/egress/way_session.h"
#include "app/window/shell/text.h"
#include "app/window/viewport/viewport.h"

#include <QPainter>

namespace gantry {
namespace {

// Those of safety signs, which are the same in any theme.
constexpr QRgb wayColour = 0x12934a;
constexpr QRgb blockedColour = 0xd42c2c;
constexpr QRgb workColour = 0xb86500;

/// The way is drawn this far above the feet, clear of the floor and the stairs' nosings.
constexpr Vec3 lift{0, 0, 0.2};

} // namespace

EgressLayer::EgressLayer(Viewport& viewport, const Workspace& workspace, const WaySession& session)
    : ViewLayer(viewport), m_workspace(workspace), m_session(session)
{
    setObjectName("egress-layer");
    connect(&session, &WaySession::changed, this, &EgressLayer::follow);
    connect(&workspace, &Workspace::timeChanged, this, &EgressLayer::follow);
}

void EgressLayer::setShowsPoints(bool shows)
{
    m_showsPoints = shows;
    follow();
}

void EgressLayer::follow()
{
    setVisible(m_showsPoints || m_session.ends());
    update();
}

bool EgressLayer::isInSight(const Vec3& point) const
{
    const std::optional<QPointF> spot = spotOf(point);
    const std::optional<SurfaceHit> hit = spot ? viewport().hitAt({spot->x(), spot->y()}) : std::nullopt;
    return !hit || glm::dot(hit->point - point, viewport().camera().forward()) > 0;
}

/// What is behind something is dotted.
void EgressLayer::paintPath(QPainter& painter, std::span<const Vec3> path, const QColor& colour, bool isLost) const
{
    constexpr double mostPieces = 400;
    double length = 0;
    for (std::size_t index = 1; index < path.size(); ++index) {
        length += glm::distance(path[index - 1], path[index]);
    }
    const double pieceMetres = std::max(0.5, length / mostPieces);
    std::vector<std::pair<bool, QPolygonF>> runs;
    for (std::size_t index = 1; index < path.size(); ++index) {
        const int count = 1 + static_cast<int>(glm::distance(path[index - 1], path[index]) / pieceMetres);
        const auto at = [&](double piece) { return glm::mix(path[index - 1], path[index], piece / count) + lift; };
        for (int piece = 0; piece < count; ++piece) {
            if (const std::optional<QLineF> line = lineOf(at(piece), at(piece + 1))) {
                const bool shows = !isLost && isInSight(at(piece + 0.5));
                if (runs.empty() || runs.back().first != shows ||
                    QLineF(runs.back().second.back(), line->p1()).length() > 1) {
                    runs.emplace_back(shows, QPolygonF({line->p1()}));
                }
                runs.back().second.append(line->p2());
            }
        }
    }
    for (const bool isEdging : {true, false}) {
        for (const auto& [shows, line] : runs) {
            const double width = shows ? 4 : 2.5;
            painter.setPen(isEdging
                               ? QPen(QColor(255, 255, 255, shows ? 230 : 150), width + 2.5, Qt::SolidLine,
                                      Qt::RoundCap, Qt::RoundJoin)
                               : QPen(colour, width, shows ? Qt::SolidLine : Qt::DotLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(line);
        }
    }
}

void EgressLayer::paintPin(QPainter& painter, const Vec3& point, const QColor& colour, const QString& text) const
{
    const std::optional<QPointF> spot = spotOf(point + lift);
    if (!spot || !QRectF(rect()).contains(*spot)) {
        return;
    }
    const double size = fontMetrics().height();
    painter.setPen(QPen(Qt::white, 2));
    painter.setBrush(colour);
    painter.drawEllipse(*spot, size * 0.35, size * 0.35);
    if (!text.isEmpty()) {
        paintTag(painter, *spot - QPointF(0, size * 1.2), text, colour, Qt::white);
    }
}

/// Those that are not in use on the date are faint, and have no name.
void EgressLayer::paintPoints(QPainter& painter) const
{
    const Project& project = m_workspace.project();
    for (const EgressPoint& point : project.table<EgressPoint>()) {
        const bool isInUse = !point.task || project.at(point.task).period().contains(m_workspace.time());
        painter.setOpacity(isInUse ? 1 : 0.5);
        paintPin(painter, point.point, point.kind == EgressPointKind::Muster ? wayColour : workColour,
                 isInUse ? toQt(point.name) : QString());
    }
    painter.setOpacity(1);
}

void EgressLayer::paintWay(QPainter& painter) const
{
    const WayEnds& ends = *m_session.ends();
    const std::optional<WalkingWay>& way = m_session.way();
    const bool isFound = way && way->outcome == WayOutcome::Found;
    const QColor colour(way && !isFound ? blockedColour : wayColour);
    paintPath(painter, ends.lostPath, blockedColour, true);
    if (isFound) {
        paintPath(painter, way->path, colour, false);
    }
    if (ends.blockedAt) {
        paintPin(painter, *ends.blockedAt, blockedColour, tr("Blocked here"));
    }
    if (ends.to) {
        paintPin(painter, *ends.to, colour, {});
    }
    paintPin(painter, ends.from, colour, {});
    if (const std::optional<QPointF> start = spotOf(ends.from + lift);
        way && start && QRectF(rect()).contains(*start)) {
        paintTag(painter, *start + QPointF(0, fontMetrics().height() * 1.2),
                 isFound ? tr("%1 m").arg(QLocale().toString(way->lengthMetres, 'f', 1)) : tr("No way"), colour,
                 Qt::white);
    }
}

void EgressLayer::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_session.ends()) {
        paintWay(painter);
    }
    if (m_showsPoints) {
        paintPoints(painter);
    }
}

} // namespace gantry
