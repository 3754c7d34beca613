#pragma once

#include <QPointF>

class QWidget;

namespace gantry {

/// Hides the pointer and keeps it within a widget, so that the mouse can turn a view without end.
class PointerCapture {
public:
    explicit PointerCapture(QWidget& widget) : m_widget(widget) {}

    bool isOn() const { return m_on; }
    void setOn(bool on);

    /// How far the mouse has gone, given the pointer's new place in the widget.
    QPointF travelTo(const QPointF& pointer);

private:
    void recentre();

    QWidget& m_widget;
    bool m_on = false;
    bool m_awaitsCentre = false;
    QPointF m_last;
};

} // namespace gantry
