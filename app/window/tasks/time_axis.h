#pragma once

#include "app/window/shell/workspace.h"
#include "app/window/tasks/axis_tiers.h"

#include <QHeaderView>

namespace gantry {

/// The task list's header, with two tiers of dates over the bars. Dragging along them sets the date, and the wheel
/// zooms.
class TimeAxis : public QHeaderView {
    Q_OBJECT

public:
    explicit TimeAxis(Workspace& workspace);

    /// Of the part in view, in the pixels of the list's viewport.
    TimeScale scale() const;
    double secondsPerPixel() const;
    AxisTiers tiers() const;

    /// Takes the widget, which lies over the columns' headings.
    void setCorner(QWidget* corner);

    /// All that can be scrolled to. A view that is zoomed in stays as it is.
    const Period& whole() const { return m_whole; }
    void setWhole(const Period& whole);

    Period inView() const { return m_zoomed.value_or(m_whole); }
    bool isZoomed() const { return m_zoomed.has_value(); }

    /// As nearly as fits inside the whole.
    void setInView(Period period);

    /// Above 1 is nearer. `about` stays where it is.
    void zoom(double factor, SiteTime about);
    void scrollBy(double pixels);

    /// Scrolls to it, unless some of it is in view.
    void reveal(const Period& period);

    QSize sizeHint() const override;
    void wheelEvent(QWheelEvent* event) override;

signals:
    void viewChanged();

protected:
    bool viewportEvent(QEvent* event) override;
    void updateGeometries() override;
    void paintSection(QPainter* painter, const QRect& area, int section) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void paintDates(QPainter& painter, const QRect& area) const;
    int cornerHeight() const;

    Workspace& m_workspace;
    QWidget* m_corner = nullptr;
    Period m_whole;
    std::optional<Period> m_zoomed;
    bool m_scrubbing = false;
};

} // namespace gantry
