#include "app/window/roam/pointer_capture.h"

#include <QCursor>
#include <QWidget>

namespace gantry {

void PointerCapture::setOn(bool on)
{
    if (std::exchange(m_on, on) == on) {
        return;
    }
    m_widget.setMouseTracking(on);
    if (on) {
        m_widget.setFocus();
        m_widget.grabMouse(Qt::BlankCursor);
        m_last = m_widget.mapFromGlobal(QCursor::pos());
        recentre();
    } else {
        m_widget.releaseMouse();
    }
}

void PointerCapture::recentre()
{
    m_awaitsCentre = true;
    QCursor::setPos(m_widget.screen(), m_widget.mapToGlobal(m_widget.rect().center()));
}

QPointF PointerCapture::travelTo(const QPointF& pointer)
{
    const QPointF centre = m_widget.rect().center();
    // Moves made before the pointer was put back may still be arriving. The jump itself is no move of the mouse.
    if (m_awaitsCentre && (pointer - centre).manhattanLength() <= (pointer - m_last).manhattanLength()) {
        m_awaitsCentre = false;
        m_last = centre;
    }
    const QPointF travel = pointer - std::exchange(m_last, pointer);
    if (!m_awaitsCentre && (pointer - centre).manhattanLength() > std::min(m_widget.width(), m_widget.height()) / 4.0) {
        recentre();
    }
    return travel;
}

} // namespace gantry
