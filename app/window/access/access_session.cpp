#include "app/window/access/access_session.h"

#include "app/window/shell/failure.h"

namespace gantry {

AccessSession::AccessSession(const Shell& shell, QObject* parent) : QObject(parent), m_shell(shell)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(200);
    connect(&m_pause, &QTimer::timeout, this, &AccessSession::start);
    connect(&shell.workspace, &Workspace::projectReplaced, this, [this] {
        m_site.reset();
        m_results.clear();
        restart();
    });
    connect(&shell.workspace, &Workspace::projectChanged, this, [this](const Change& change) {
        if (change.touches<Route, Task, Object, Link, Crane>()) {
            restart();
        }
    });
}

void AccessSession::setOn(bool on)
{
    m_isOn = on;
    restart();
}

void AccessSession::restart()
{
    m_thread.request_stop();
    m_isWorking = m_isOn && !m_shell.workspace.project().table<Route>().empty();
    if (m_isWorking) {
        m_pause.start();
    } else {
        m_pause.stop();
        m_site.reset();
        m_results.clear();
        m_project = {};
    }
    emit changed();
}

void AccessSession::start()
{
    if (!m_site) {
        m_site = std::make_shared<Site>(m_shell.workspace.scene(), m_shell.workspace.solids());
    }
    // The last run has been asked to stop, and this one waits for it in the background.
    m_thread = std::jthread([this, site = m_site, project = m_shell.workspace.project(),
                             last = std::move(m_thread)](const std::stop_token& stop) mutable {
        last = {};
        std::vector<RouteAccess> results;
        const std::optional<QString> failure = failureOf([&] {
            const Progress progress({}, stop);
            progress.throwIfCancelled();
            site->scene.setProject(project);
            site->scene.clearOverrides();
            site->solids.follow(site->scene);
            results = findAccess(site->scene, site->solids, {}, progress);
        });
        const auto finish = [this, stop, project, results, failure] {
            if (stop.stop_requested()) {
                return;
            }
            m_results = results;
            m_project = project;
            m_isWorking = false;
            emit changed();
            if (failure) {
                emit m_shell.jobs.notice(*failure);
            }
        };
        QMetaObject::invokeMethod(this, finish, Qt::QueuedConnection);
    });
}

} // namespace gantry
