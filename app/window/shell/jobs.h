#pragma once

#include "core/base/progress.h"

#include <QTimer>

#include <deque>
#include <mutex>
#include <optional>
#include <thread>

class QWidget;

namespace gantry {

class ProgressDialog;

/// Runs slow work off the interface thread, one job at a time and in order. One that lasts shows its progress and can
/// be cancelled.
class Jobs : public QObject {
    Q_OBJECT

public:
    /// What is left to do on the interface thread once the work has succeeded. May be empty.
    using Finish = std::function<void()>;

    /// Must touch no widget.
    using Work = std::function<Finish(const Progress&)>;

    explicit Jobs(QWidget& window);
    ~Jobs() override;

    void run(const QString& title, Work work);

    /// For work that nobody asked for: it opens no dialog, even if it fails.
    void runQuietly(Work work);

    bool busy() const { return !m_queue.empty(); }

signals:
    /// A line for the status bar.
    void notice(const QString& text);

    /// The work of a job that was not quiet has failed, and a box says so.
    void failed(const QString& message);

private:
    struct Job {
        QString title; ///< Empty if quiet.
        Work work;
        std::stop_source stop;
    };

    void startFirst();
    void finishFirst(const Finish& finish, const std::optional<QString>& failure);
    void showProgress();
    Job* awaitedJob();

    QWidget& m_window;
    ProgressDialog* m_dialog = nullptr;
    QTimer m_poll;
    std::deque<Job> m_queue; ///< The first is running.

    std::mutex m_progressMutex;
    QString m_step;
    double m_fraction = 0;

    std::thread m_thread;
};

} // namespace gantry
