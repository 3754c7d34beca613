#pragma once

#include "app/window/widgets/form_dialog.h"
#include "core/schedule/task_edits.h"

class QCheckBox;
class QDateTimeEdit;
class QSpinBox;

namespace gantry {

class PredecessorList;

/// A task's fields and predecessors.
class TaskForm : public FormDialog {
    Q_OBJECT

public:
    /// A task with no id is one to add.
    TaskForm(QWidget& parent, const Project& project, const Task& task, bool pushes);

    /// Only what has been changed, so that a colleague's edit of another field stays. Throws if one cannot be read.
    TaskEdit edit() const;

private:
    void addDates();
    void addProgress();
    void addKinds();
    const WorkingTime& calendar() const;
    Period period() const;
    void showPeriod(const Period& period);
    void takeDuration();

    Task m_task;
    WorkingTimes m_calendars;
    std::vector<CalendarId> m_calendarChoices{CalendarId()};
    std::vector<Dependency> m_givenPredecessors;
    Period m_period; ///< As last shown.
    QLineEdit* m_name = nullptr;
    QLineEdit* m_code = nullptr;
    QDateTimeEdit* m_start = nullptr;
    QDateTimeEdit* m_finish = nullptr;
    QLineEdit* m_duration = nullptr;
    QComboBox* m_calendar = nullptr;
    QCheckBox* m_hasStarted = nullptr;
    QCheckBox* m_hasFinished = nullptr;
    QSpinBox* m_percent = nullptr;
    QComboBox* m_kind = nullptr;
    QComboBox* m_growth = nullptr;
    PredecessorList* m_predecessors = nullptr;
    QCheckBox* m_pushes = nullptr;
};

} // namespace gantry
