#pragma once

#include "app/window/shell/shell.h"
#include "core/analysis/access/access_windows.h"

#include <QTimer>

#include <thread>

namespace gantry {

/// Keeps the access windows of every route up to date with what the window shows, on a thread of its own.
class AccessSession : public QObject {
    Q_OBJECT

public:
    AccessSession(const Shell& shell, QObject* parent);

    /// While it is off, nothing is worked out and there are no results.
    void setOn(bool on);
    bool isOn() const { return m_isOn; }

    /// Whether the results are of an earlier state of the project, and new ones are on their way.
    bool isWorking() const { return m_isWorking; }

    /// Least float first. Their ids are those of project().
    const std::vector<RouteAccess>& results() const { return m_results; }
    const Project& project() const { return m_project; }

signals:
    void changed();

private:
    /// Outlasts a run, so that the next indexes only what has changed.
    struct Site {
        Scene scene;
        Solids solids;
    };

    void restart();
    void start();

    Shell m_shell;
    bool m_isOn = true;
    bool m_isWorking = false;
    std::vector<RouteAccess> m_results;
    Project m_project;
    QTimer m_pause; ///< Edits often come in a row.
    std::shared_ptr<Site> m_site;
    std::jthread m_thread;
};

} // namespace gantry
