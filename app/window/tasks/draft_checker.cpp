#include "app/window/tasks/draft_checker.h"

#include "app/window/shell/failure.h"

namespace gantry {

void DraftChecker::check(const Project& project, const Project& draft, const Solids& solids)
{
    if (project != m_project) {
        m_project = project;
        m_solids = solids;
        m_projectFindings.reset();
        m_thread.request_stop();
    }
    cancel();
    m_draft = draft;
    startNext();
}

void DraftChecker::cancel()
{
    m_draft.reset();
    if (m_projectFindings) {
        m_thread.request_stop();
    }
}

void DraftChecker::startNext()
{
    if (m_thread.joinable() || !m_draft) {
        return;
    }
    m_thread = std::jthread(
        [this, subject = m_projectFindings ? *m_draft : m_project, solids = m_solids](const std::stop_token& stop) {
            std::vector<Finding> found;
            const auto failure = failureOf([&] { found = everyFinding(subject, solids, Progress({}, stop)); });
            QMetaObject::invokeMethod(
                this, [this, stop, found = std::move(found), failure] { finish(stop, found, failure); },
                Qt::QueuedConnection);
        });
}

void DraftChecker::finish(const std::stop_token& stop, std::vector<Finding> found,
                          const std::optional<QString>& failure)
{
    m_thread.join();
    if (stop.stop_requested()) {
        startNext();
    } else if (failure) {
        m_draft.reset();
        emit failed(*failure);
    } else if (m_projectFindings) {
        m_draft.reset();
        emit checked(compareFindings(*m_projectFindings, found));
    } else {
        m_projectFindings = std::move(found);
        startNext();
    }
}

} // namespace gantry
