#pragma once

#include "app/window/shell/shell.h"

#include <QPointer>

class QDialog;

namespace gantry {

class LatestWork;

/// The commands that change the schedule, or the dates by which it is played.
class TaskCommands : public QObject {
    Q_OBJECT

public:
    explicit TaskCommands(const Shell& shell);

    void askEdit(TaskId id);

    /// Says in the status bar what else moved, and warns of what it broke.
    void commit(const Edit& edit, TaskId edited) const;

private:
    void addEdits();
    void addPlayback();
    bool pushes() const;
    void askAdd(TaskId parent);
    void askRemove(TaskId id);
    void confirmRemove(const Task& task, const Change& change);
    void askWhatIf(TaskId id);
    void askReschedule();
    void chooseTask(const QString& title, const QString& verb, const std::function<void(TaskId)>& chosen);
    void followProject();

    Shell m_shell;
    LatestWork* m_tinting;
    QPointer<QDialog> m_whatIf;
    bool m_hasBaseline = false;
    bool m_hasTinted = false;
};

} // namespace gantry
