#pragma once

#include "app/window/shell/workspace.h"

#include <QElapsedTimer>
#include <QTimer>

namespace gantry {

/// How far one step goes, and one second of playing.
enum class Pace { Hour, Day, Week, Month, Quarter };

/// Moves the workspace's date with the clock.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(Workspace& workspace, QObject* parent);

    bool playing() const { return m_tick.isActive(); }

    /// From the start, if the date is at the end.
    void play();
    void pause();

    /// Pauses. A negative count goes back.
    void step(int count);

    Pace pace() const { return m_pace; }
    void setPace(Pace pace);

signals:
    /// Playing or the pace.
    void changed();

private:
    void advance();
    void suitSchedule();

    Workspace& m_workspace;
    Pace m_pace = Pace::Week;
    bool m_hasSchedule = false;
    QTimer m_tick;
    QElapsedTimer m_sinceTick;
};

} // namespace gantry
