#pragma once

#include "app/render/camera.h"

#include <QWidget>

namespace gantry {

/// A cube in a compass that turns as the plant does. A click on a face, an edge, a corner or a letter asks for the view
/// from there, and a drag orbits.
class ViewCube : public QWidget {
    Q_OBJECT

public:
    explicit ViewCube(QWidget& viewport);

    static int sideFor(const QFontMetrics& metrics);

    void follow(const Camera& camera);

    /// Where a point is drawn. The cube reaches from -1 to 1.
    QPointF spotOf(const Vec3& point) const;

signals:
    /// From the plant toward where the camera should be.
    void chosen(const gantry::Vec3& direction);
    void homeChosen();
    void grabbed();
    void dragged(const QPointF& drag);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    enum class Kind { Nothing, Cube, Letter, Home };

    struct Part {
        Kind kind = Kind::Nothing;
        Vec3 direction{0};

        bool operator==(const Part&) const = default;
    };

    Part partAt(const QPointF& pointer) const;
    void light(const Part& part);
    double scale() const;
    QRectF homeBox() const;

    /// None when it is behind the cube.
    std::optional<QPointF> letterSpot(const Vec3& direction) const;
    std::optional<Vec3> pointOnCube(const QPointF& spot) const;

    void paintRing(QPainter& painter) const;
    void paintFace(QPainter& painter, const Vec3& normal, const QString& label) const;
    void paintLetter(QPainter& painter, const Vec3& direction, const QString& letter) const;

    glm::dmat3 m_axes = Camera().axes();
    Part m_lit;
    std::optional<QPointF> m_pointer; ///< Where a held button was last acted on.
    bool m_dragging = false;
};

} // namespace gantry
