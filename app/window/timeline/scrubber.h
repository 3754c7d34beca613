#pragma once

#include "app/window/shell/workspace.h"
#include "app/window/timeline/time_mark.h"
#include "app/window/timeline/time_scale.h"

#include <QWidget>

namespace gantry {

/// The whole schedule as a track with dates on it. Dragging sets the date.
class Scrubber : public QWidget {
    Q_OBJECT

public:
    explicit Scrubber(Workspace& workspace);

    QSize minimumSizeHint() const override;

    /// In order of time.
    const std::vector<TimeMark>& marks() const { return m_marks; }
    void setMarks(std::vector<TimeMark> marks);
    QPointF placeOf(const TimeMark& mark) const;

signals:
    void grabbed();
    void markChosen(const std::string& code);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    TimeScale scale() const;
    std::vector<const TimeMark*> marksAt(const QPointF& pointer) const;

    Workspace& m_workspace;
    std::vector<TimeMark> m_marks;
    bool m_scrubbing = false;
};

} // namespace gantry
