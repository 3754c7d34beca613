#pragma once

#include <QWidget>

namespace gantry {

/// The box that is dragged to select: with a solid edge when drawn rightward, and a dashed one when drawn leftward.
class SelectionBand : public QWidget {
public:
    explicit SelectionBand(QWidget& viewport);

    /// And shows it.
    void span(const QPointF& from, const QPointF& to);

    const QPointF& from() const { return m_from; }
    const QPointF& to() const { return m_to; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QPointF m_from;
    QPointF m_to;
};

} // namespace gantry
