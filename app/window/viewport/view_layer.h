#pragma once

#include "app/render/camera.h"

#include <QWidget>

namespace gantry {

class Viewport;

inline QPointF toPoint(const Pixel& pixel)
{
    return {pixel.x, pixel.y};
}

/// A clear sheet over the whole 3D view, which lets the mouse through and is painted again when the camera moves.
/// It starts hidden. It filters the viewport's events, for a layer that takes some.
class ViewLayer : public QWidget {
public:
    explicit ViewLayer(Viewport& viewport);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

    Viewport& viewport() const { return m_viewport; }

    /// None for a point behind the eye.
    std::optional<QPointF> spotOf(const Vec3& point) const;

    /// The part of it that is ahead of the eye.
    std::optional<QLineF> lineOf(const Vec3& from, const Vec3& to) const;

    /// A line in the pen, edged so that it shows on any background.
    void paintLine(QPainter& painter, const Vec3& from, const Vec3& to, const QPen& pen) const;

    /// A tag of one line, centred on the spot as far as the view's edges allow.
    void paintTag(QPainter& painter, const QPointF& spot, const QString& text, const QColor& fill,
                  const QColor& ink) const;

private:
    Viewport& m_viewport;
};

} // namespace gantry
