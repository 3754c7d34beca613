#include "app/window/timeline/scrubber.h"

#include <QMouseEvent>
#include <QPainter>

namespace gantry {
namespace {

constexpr double marginPixels = 14;
constexpr double trackY = 10;
constexpr double knobRadius = 7;

} // namespace

Scrubber::Scrubber(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("scrubber");
    setAccessibleName(tr("Timeline"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    connect(&workspace, &Workspace::timeChanged, this, [this] { update(); });
}

QSize Scrubber::minimumSizeHint() const
{
    return {100, fontMetrics().height() + 19};
}

TimeScale Scrubber::scale() const
{
    return {m_workspace.period().value_or(Period()), marginPixels, width() - marginPixels};
}

void Scrubber::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(palette().placeholderText().color());
    if (!m_workspace.period()) {
        painter.drawText(rect(), Qt::AlignCenter, tr("Import a schedule to play the build"));
        return;
    }

    QFont small = font();
    small.setPointSizeF(small.pointSizeF() * 0.9);
    painter.setFont(small);
    const TimeScale along = scale();
    for (const AxisMark& mark : along.marks(painter.fontMetrics())) {
        painter.fillRect(QRectF(std::round(mark.x), trackY + 4, 1, 4), palette().dark());
        const double half = painter.fontMetrics().horizontalAdvance(mark.label) / 2.0;
        if (mark.x >= half && mark.x + half <= width()) {
            painter.setPen((mark.major ? palette().text() : palette().placeholderText()).color());
            painter.drawText(QPointF(mark.x - half, trackY + 9 + painter.fontMetrics().ascent()), mark.label);
        }
    }

    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF knob(along.xOf(m_workspace.time()), trackY);
    painter.setPen(QPen(palette().mid(), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(knob, QPointF(along.right, trackY));
    painter.setPen(QPen(palette().highlight(), 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(along.left, trackY), knob);
    painter.setPen(QPen(palette().base(), 2));
    painter.setBrush(palette().highlight());
    painter.drawEllipse(knob, knobRadius, knobRadius);
}

void Scrubber::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton) {
        emit grabbed();
        mouseMoveEvent(event);
    }
}

void Scrubber::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton)) {
        m_workspace.setTime(scale().timeAt(event->position().x()));
    }
}

} // namespace gantry
