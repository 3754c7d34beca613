#include "app/window/viewport/view_cube.h"

#include "app/render/view_framing.h"
#include "app/window/shell/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>
#include <numbers>

namespace gantry {
namespace {

/// Chinese fonts have no bold, and an imitation of it fills in a small character.
bool hasBold(const QString& text)
{
    return std::ranges::none_of(text, [](QChar letter) { return letter.script() == QChar::Script_Han; });
}

// In halves of the cube's side.
constexpr double edgeStart = 0.62;
constexpr double ringRadius = 1.95;
constexpr double ringWidth = 0.3;
constexpr double letterRadius = 0.38;
constexpr double reach = 2.5;

constexpr double sideLines = 7.4;
constexpr double clickSlackPixels = 4;
constexpr int ringCorners = 64;

/// The cube is small, so a drag on it turns further than one in the view.
constexpr double dragGain = 2;

const std::array<Vec3, 4> compassPoints{{{0, 1, 0}, {1, 0, 0}, {0, -1, 0}, {-1, 0, 0}}};

QColor mixed(const QColor& from, const QColor& to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

/// Where the third of a face that lies on that side starts and ends.
std::pair<double, double> thirdOf(double side)
{
    return side == 0 ? std::pair(-edgeStart, edgeStart) : std::pair(side * edgeStart, side);
}

} // namespace

ViewCube::ViewCube(QWidget& viewport) : QWidget(&viewport)
{
    setObjectName("view-cube");
    setAccessibleName(tr("View cube"));
    setToolTip(tr("Click a face, an edge, a corner or a compass point to look from there, or drag to orbit"));
    const int side = sideFor(fontMetrics());
    setFixedSize(side, side);
    setMouseTracking(true);
    setCursor(Qt::ArrowCursor);
}

int ViewCube::sideFor(const QFontMetrics& metrics)
{
    return qRound(metrics.height() * sideLines);
}

void ViewCube::follow(const Camera& camera)
{
    if (std::exchange(m_axes, camera.axes()) != camera.axes()) {
        m_lit = {};
        update();
    }
}

double ViewCube::scale() const
{
    return width() / (2 * reach);
}

QPointF ViewCube::spotOf(const Vec3& point) const
{
    // Raised a little when seen from above, to leave room for the ring under it.
    const Vec3 seen = (point + Vec3(0, 0, 0.4)) * m_axes * scale();
    return QRectF(rect()).center() + QPointF(seen.x, -seen.y);
}

QRectF ViewCube::homeBox() const
{
    const double side = fontMetrics().height() * 1.3;
    return {2, 6, side, side};
}

std::optional<Vec3> ViewCube::pointOnCube(const QPointF& spot) const
{
    const QPointF aside = (spot - spotOf(Vec3(0))) / scale();
    const Vec3 middle = m_axes * Vec3(aside.x(), -aside.y(), 0);
    const auto inside =
        keptPart(sidesOf({.size = Vec3(2)}), Segment{middle - m_axes[2] * reach, middle + m_axes[2] * reach});
    return inside ? std::optional(inside->segment.from) : std::nullopt;
}

std::optional<QPointF> ViewCube::letterSpot(const Vec3& direction) const
{
    const Vec3 point = direction * ringRadius - Vec3(0, 0, 1);
    const QPointF spot = spotOf(point);
    const std::optional<Vec3> cover = pointOnCube(spot);
    constexpr double leastSlant = 0.1;
    const bool isBehind = glm::dot(direction, m_axes[2]) > 0 && (cover || std::abs(m_axes[2].z) < leastSlant);
    return isBehind ? std::nullopt : std::optional(spot);
}

ViewCube::Part ViewCube::partAt(const QPointF& pointer) const
{
    if (homeBox().contains(pointer)) {
        return {Kind::Home};
    }
    for (const Vec3& direction : compassPoints) {
        if (const auto spot = letterSpot(direction);
            spot && QLineF(*spot, pointer).length() <= letterRadius * scale()) {
            return {Kind::Letter, direction};
        }
    }
    if (const std::optional<Vec3> point = pointOnCube(pointer)) {
        return {Kind::Cube, glm::sign(*point) * glm::step(edgeStart, glm::abs(*point)) + 0.0};
    }
    return {};
}

void ViewCube::light(const Part& part)
{
    if (std::exchange(m_lit, part) != part) {
        update();
    }
}

void ViewCube::mousePressEvent(QMouseEvent* event)
{
    m_pointer = event->button() == Qt::LeftButton ? std::optional(event->position()) : std::nullopt;
    m_dragging = false;
}

void ViewCube::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_pointer) {
        light(partAt(event->position()));
        return;
    }
    const QPointF drag = event->position() - *m_pointer;
    if (m_dragging || drag.manhattanLength() >= clickSlackPixels) {
        if (!std::exchange(m_dragging, true)) {
            emit grabbed();
        }
        m_pointer = event->position();
        emit dragged(drag * dragGain);
    }
}

void ViewCube::mouseReleaseEvent(QMouseEvent* event)
{
    if (!std::exchange(m_pointer, std::nullopt) || m_dragging) {
        return;
    }
    if (const Part part = partAt(event->position()); part.kind == Kind::Home) {
        emit homeChosen();
    } else if (part.kind != Kind::Nothing) {
        emit chosen(part.direction);
    }
}

void ViewCube::leaveEvent(QEvent* /*event*/)
{
    light({});
}

void ViewCube::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool fromBelow = m_axes[2].z > 0;
    if (!fromBelow) {
        paintRing(painter);
    }
    const std::array labels{tr("TOP"), tr("BOTTOM"), tr("FRONT"), tr("BACK"), tr("LEFT"), tr("RIGHT")};
    for (std::size_t face = 0; face < labels.size(); ++face) {
        paintFace(painter, directionOf(static_cast<ViewSide>(face + 1)), labels.at(face));
    }
    if (fromBelow) {
        paintRing(painter);
    }
    const std::array letters{tr("N", "north"), tr("E", "east"), tr("S", "south"), tr("W", "west")};
    for (std::size_t point = 0; point < letters.size(); ++point) {
        paintLetter(painter, compassPoints.at(point), letters.at(point));
    }

    painter.setPen(palette().color(QPalette::Mid));
    painter.setBrush(m_lit.kind == Kind::Home ? palette().midlight() : palette().base());
    painter.drawRoundedRect(homeBox(), 4, 4);
    icon("look-home").paint(&painter, homeBox().adjusted(3, 3, -3, -3).toRect());
}

void ViewCube::paintRing(QPainter& painter) const
{
    QPolygonF ring;
    for (const double radius : {ringRadius + ringWidth / 2, ringRadius - ringWidth / 2}) {
        for (int corner = 0; corner <= ringCorners; ++corner) {
            const double angle = 2 * std::numbers::pi * corner / ringCorners;
            ring << spotOf({radius * std::cos(angle), radius * std::sin(angle), -1});
        }
    }
    QColor colour = palette().color(QPalette::PlaceholderText);
    colour.setAlpha(130);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(ring);
}

void ViewCube::paintFace(QPainter& painter, const Vec3& normal, const QString& label) const
{
    const double facing = -glm::dot(normal, m_axes[2]);
    if (facing < 0.01) {
        return;
    }
    // The face is painted flat, as it looks from straight on, in hundredths of its half side.
    constexpr double unit = 100;
    const Camera straightOn = lookingAt(normal, Vec3(0));
    const QPointF middle = spotOf(normal);
    const QPointF right = (spotOf(normal + straightOn.right()) - middle) / unit;
    const QPointF down = (spotOf(normal - straightOn.up()) - middle) / unit;
    const QRectF face(-unit, -unit, 2 * unit, 2 * unit);
    painter.save();
    painter.setTransform({right.x(), right.y(), down.x(), down.y(), middle.x(), middle.y()}, true);

    const QColor ink = palette().color(QPalette::Text);
    painter.fillRect(face, mixed(palette().color(QPalette::Base), ink, static_cast<float>(0.2 * (1 - facing))));
    if (m_lit.kind == Kind::Cube && glm::dot(m_lit.direction, normal) > 0) {
        const auto [left, rightEnd] = thirdOf(std::round(glm::dot(m_lit.direction, straightOn.right())));
        const auto [top, bottom] = thirdOf(-std::round(glm::dot(m_lit.direction, straightOn.up())));
        QColor lit = palette().color(QPalette::Highlight);
        lit.setAlpha(130);
        painter.fillRect(QRectF(QPointF(left, top) * unit, QPointF(rightEnd, bottom) * unit).normalized(), lit);
    }
    QPen outline(palette().color(QPalette::PlaceholderText), devicePixelRatioF());
    outline.setCosmetic(true);
    painter.setPen(outline);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(face);

    QFont lettering = font();
    lettering.setBold(hasBold(label));
    lettering.setPixelSize(qRound(0.6 * unit));
    const double widthShare = QFontMetricsF(lettering).horizontalAdvance(label) / (1.75 * unit);
    lettering.setPixelSize(qRound(lettering.pixelSize() / std::max(widthShare, 1.0)));
    painter.setFont(lettering);
    painter.setPen(ink);
    painter.drawText(face, Qt::AlignCenter, label);
    painter.restore();
}

void ViewCube::paintLetter(QPainter& painter, const Vec3& direction, const QString& letter) const
{
    const std::optional<QPointF> spot = letterSpot(direction);
    if (!spot) {
        return;
    }
    const bool stressed = direction.y > 0 || m_lit == Part{Kind::Letter, direction};
    const double radius = letterRadius * scale();
    painter.setPen(palette().color(stressed ? QPalette::Highlight : QPalette::PlaceholderText));
    painter.setBrush(stressed ? palette().highlight() : palette().base());
    painter.drawEllipse(*spot, radius, radius);

    QFont lettering = font();
    lettering.setBold(hasBold(letter));
    lettering.setPixelSize(qRound(1.15 * radius));
    painter.setFont(lettering);
    painter.setPen(palette().color(stressed ? QPalette::HighlightedText : QPalette::Text));
    painter.drawText(QRectF(*spot - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)), Qt::AlignCenter, letter);
}

} // namespace gantry
