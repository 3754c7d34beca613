#pragma once

#include "app/window/shell/workspace.h"

#include <QElapsedTimer>
#include <QTimer>

namespace gantry {

/// How far one step goes, and one second of playing.
enum class Pace { Minute, TenMinutes, Hour, Day, Week, Month, Quarter };

/// Moves the workspace's date with the clock.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback(Workspace& workspace, QObject* parent);

    bool playing() const { return m_tick.isActive(); }

    /// From the start, if the date is at the end.
    void play();
    void pause();

    /// From its start to its finish, in a few seconds whatever the pace.
    void playThrough(const Period& period);

    /// In order. Playing pauses on reaching one.
    void setStops(std::vector<SiteTime> stops) { m_stops = std::move(stops); }

    /// Pauses. A negative count goes back.
    void step(int count);

    Pace pace() const { return m_pace; }
    void setPace(Pace pace);

signals:
    /// Playing or the pace.
    void changed();
    void aboutToPlay();
    void stopped(gantry::SiteTime stop);

private:
    void advance();
    void suitSchedule();

    Workspace& m_workspace;
    Pace m_pace = Pace::Week;
    bool m_hasSchedule = false;
    std::optional<Period> m_through;
    std::vector<SiteTime> m_stops;
    std::chrono::milliseconds m_owed{}; ///< Of site time, too little yet to make a second.
    QTimer m_tick;
    QElapsedTimer m_sinceTick;
};

} // namespace gantry
