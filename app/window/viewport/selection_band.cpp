#include "app/window/viewport/selection_band.h"

#include <QPainter>

namespace gantry {

SelectionBand::SelectionBand(QWidget& viewport) : QWidget(&viewport)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void SelectionBand::span(const QPointF& from, const QPointF& to)
{
    m_from = from;
    m_to = to;
    setGeometry(QRectF(from, to).normalized().toAlignedRect());
    show();
    update();
}

void SelectionBand::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QColor wash = palette().color(QPalette::Highlight);
    painter.setPen(QPen(wash, 2, m_to.x() >= m_from.x() ? Qt::SolidLine : Qt::DashLine));
    wash.setAlpha(40);
    painter.setBrush(wash);
    painter.drawRect(rect().adjusted(1, 1, -1, -1));
}

} // namespace gantry
