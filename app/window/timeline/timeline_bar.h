#pragma once

#include "app/window/shell/shell.h"

#include <QToolBar>

class QComboBox;
class QDateTimeEdit;

namespace gantry {

class Playback;

/// Play, step, scrub, the date and the speed. It adds the commands for them.
class TimelineBar : public QToolBar {
    Q_OBJECT

public:
    explicit TimelineBar(const Shell& shell);

private:
    void addCommands();
    void showTime();
    void showPlayback();

    Shell m_shell;
    Playback* m_playback;
    QDateTimeEdit* m_date;
    QComboBox* m_pace;
    QList<QAction*> m_scheduleOnly;
};

} // namespace gantry
