#include "app/window/viewport/view_layer.h"

#include "app/render/picking.h"
#include "app/window/viewport/viewport.h"

#include <QPainter>

namespace gantry {

ViewLayer::ViewLayer(Viewport& viewport) : QWidget(&viewport), m_viewport(viewport)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(viewport.size());
    hide();
    viewport.stackLayer(*this);
    viewport.installEventFilter(this);
    connect(&viewport, &Viewport::cameraChanged, this, [this] { update(); });
}

bool ViewLayer::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        resize(m_viewport.size());
    }
    return false;
}

std::optional<QPointF> ViewLayer::spotOf(const Vec3& point) const
{
    const std::optional<Pixel> pixel = pixelOf(m_viewport.camera(), point, m_viewport.view());
    return pixel ? std::optional(toPoint(*pixel)) : std::nullopt;
}

std::optional<QLineF> ViewLayer::lineOf(const Vec3& from, const Vec3& to) const
{
    // Cut to a little more than the view: dashing a line of a million pixels would take seconds.
    constexpr double marginPixels = 20;
    const auto sides = sidesOfSight(m_viewport.camera(), m_viewport.view(), Pixel(-marginPixels),
                                    Pixel(width(), height()) + marginPixels);
    const std::optional<KeptSegment> seen = keptPart(sides, Segment{from, to});
    const std::optional<QPointF> start = seen ? spotOf(seen->segment.from) : std::nullopt;
    const std::optional<QPointF> end = seen ? spotOf(seen->segment.to) : std::nullopt;
    return start && end ? std::optional(QLineF(*start, *end)) : std::nullopt;
}

void ViewLayer::paintLine(QPainter& painter, const Vec3& from, const Vec3& to, const QPen& pen) const
{
    if (const std::optional<QLineF> line = lineOf(from, to)) {
        QColor edging = palette().color(QPalette::Base);
        edging.setAlpha(170);
        painter.setPen(QPen(edging, pen.widthF() + 2));
        painter.drawLine(*line);
        painter.setPen(pen);
        painter.drawLine(*line);
    }
}

void ViewLayer::paintTag(QPainter& painter, const QPointF& spot, const QString& text, const QColor& fill,
                         const QColor& ink) const
{
    const QFontMetricsF metrics(painter.font());
    const QSizeF size(metrics.horizontalAdvance(text) + metrics.height() * 0.8, metrics.height() * 1.3);
    const QRectF tag(QPointF(std::max(0.0, std::min(spot.x() - size.width() / 2, width() - size.width())),
                             std::max(0.0, std::min(spot.y() - size.height() / 2, height() - size.height()))),
                     size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(fill);
    painter.drawRoundedRect(tag, 4, 4);
    painter.setPen(ink);
    painter.drawText(tag, Qt::AlignCenter, text);
}

} // namespace gantry
