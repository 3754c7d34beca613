#pragma once

#include "app/window/shell/shell.h"
#include "app/window/timeline/time_mark.h"

#include <QToolBar>

class QComboBox;
class QDateTimeEdit;

namespace gantry {

class Playback;
class Scrubber;

/// Play, step, scrub, the date and the speed. It adds the commands for them.
class TimelineBar : public QToolBar {
    Q_OBJECT

public:
    explicit TimelineBar(const Shell& shell);

    Playback& playback() const { return *m_playback; }
    void setMarks(std::vector<TimeMark> marks);

signals:
    /// It was clicked, or playing has paused at it.
    void markChosen(const std::string& code);

private:
    void showMarks();
    void addCommands();
    void showTime();
    void showPlayback();

    Shell m_shell;
    Playback* m_playback;
    Scrubber* m_scrubber;
    QDateTimeEdit* m_date;
    QComboBox* m_pace;
    QList<QAction*> m_scheduleOnly;
};

} // namespace gantry
