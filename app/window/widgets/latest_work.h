#pragma once

#include "app/window/shell/jobs.h"

#include <QObject>

namespace gantry {

/// Keeps something up to date in the background, where only the latest answer matters. It runs one quiet job at a time,
/// skips requests that a later one overtakes, and finishes only the last. Nothing finishes once its parent is gone.
class LatestWork : public QObject {
public:
    LatestWork(Jobs& jobs, QObject* parent);

    /// A failure goes to the status bar.
    void run(Jobs::Work work);

    /// The same, but at once and on this thread if it `isQuick`, so that a small project never lags.
    void run(bool isQuick, Jobs::Work work);

    /// Whatever was asked for will not finish.
    void cancel();

    /// Whether an answer is still to come.
    bool busy() const { return m_isWanted || m_waiting; }

private:
    void startNext();

    Jobs& m_jobs;
    Jobs::Work m_waiting;
    bool m_isRunning = false;
    bool m_isWanted = false; ///< The running job's answer.
};

} // namespace gantry
