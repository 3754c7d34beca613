#include "app/window/widgets/latest_work.h"

#include "app/window/shell/failure.h"

#include <QPointer>

#include <utility>

namespace gantry {

LatestWork::LatestWork(Jobs& jobs, QObject* parent) : QObject(parent), m_jobs(jobs) {}

void LatestWork::run(Jobs::Work work)
{
    cancel();
    m_waiting = std::move(work);
    startNext();
}

void LatestWork::run(bool isQuick, Jobs::Work work)
{
    if (!isQuick) {
        run(std::move(work));
        return;
    }
    cancel();
    const auto failure = failureOf([&] {
        if (const Jobs::Finish finish = work({})) {
            finish();
        }
    });
    if (failure) {
        emit m_jobs.notice(*failure);
    }
}

void LatestWork::cancel()
{
    m_waiting = {};
    m_isWanted = false;
}

void LatestWork::startNext()
{
    if (m_isRunning || !m_waiting) {
        return;
    }
    m_isRunning = m_isWanted = true;
    m_jobs.runQuietly([self = QPointer(this), work = std::exchange(m_waiting, {})](const Progress& progress) {
        Jobs::Finish finish;
        const std::optional<QString> failure = failureOf([&] { finish = work(progress); });
        return Jobs::Finish([self, finish = std::move(finish), failure] {
            if (!self) {
                return;
            }
            self->m_isRunning = false;
            if (!std::exchange(self->m_isWanted, false)) {
                self->startNext();
            } else if (failure) {
                emit self->m_jobs.notice(*failure);
            } else if (finish) {
                finish();
            }
        });
    });
}

} // namespace gantry
