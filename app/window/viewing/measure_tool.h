#pragma once

#include "app/render/snapping.h"
#include "app/window/shell/shell.h"
#include "app/window/viewport/view_layer.h"

namespace gantry {

/// Measures between snapped points or between objects, and draws the results on the view until the tool ends.
class MeasureTool : public ViewLayer {
    Q_OBJECT

public:
    MeasureTool(const Shell& shell, Viewport& viewport);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void start(const QString& name, const QString& prompt, std::function<void(const Pixel&)> clicked,
               std::function<void(const Pixel&)> hovered);
    void startPoints();
    void hoverPoint(const Pixel& pixel);
    void clickPoint(const Pixel& pixel);
    void startGap();
    void clickObject(const Pixel& pixel);
    void measureGap(const std::vector<ObjectId>& a, const std::vector<ObjectId>& b);
    static QString readingOf(const Segment& measured);

    void paintMeasurement(QPainter& painter, const Segment& measured, bool withParts) const;
    void paintSnap(QPainter& painter, const SnapPoint& snap) const;

    Shell m_shell;
    std::vector<Segment> m_done;
    std::optional<Vec3> m_from;
    std::optional<SnapPoint> m_hover;
    std::vector<ObjectId> m_firstSide;
    std::uint64_t m_session = 0; ///< Tells a job's result whether the tool that asked for it has ended.
};

} // namespace gantry
