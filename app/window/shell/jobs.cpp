#include "app/window/shell/jobs.h"

#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/progress_dialog.h"

namespace gantry {
namespace {

/// A job quicker than this never shows a dialog.
constexpr std::chrono::milliseconds patience{400};
constexpr std::chrono::milliseconds progressInterval{100};

} // namespace

Jobs::Jobs(QWidget& window) : QObject(&window), m_window(window)
{
    connect(&m_poll, &QTimer::timeout, this, &Jobs::showProgress);
}

Jobs::~Jobs()
{
    if (m_thread.joinable()) {
        m_queue.front().stop.request_stop();
        m_thread.join();
    }
}

void Jobs::run(const QString& title, Work work)
{
    m_queue.push_back({title, std::move(work), {}});
    if (!title.isEmpty() && !m_poll.isActive()) {
        m_poll.start(patience);
    }
    startFirst();
}

void Jobs::runQuietly(Work work)
{
    run({}, std::move(work));
}

void Jobs::startFirst()
{
    if (m_thread.joinable() || m_queue.empty()) {
        return;
    }
    m_step.clear();
    m_fraction = 0;
    const auto listener = [this](std::string_view step, double fraction) {
        const std::scoped_lock lock(m_progressMutex);
        m_step = toQt(step);
        m_fraction = fraction;
    };
    const Progress progress(listener, m_queue.front().stop.get_token());
    m_thread = std::thread([this, progress, work = std::move(m_queue.front().work)] {
        Finish finish;
        const auto failure = failureOf([&] {
            progress.throwIfCancelled();
            finish = work(progress);
        });
        QMetaObject::invokeMethod(
            this, [this, finish = std::move(finish), failure] { finishFirst(finish, failure); }, Qt::QueuedConnection);
    });
}

void Jobs::finishFirst(const Finish& finish, const std::optional<QString>& failure)
{
    m_thread.join();
    const Job job = std::move(m_queue.front());
    m_queue.pop_front();
    if (!job.title.isEmpty()) {
        m_poll.stop();
        delete std::exchange(m_dialog, nullptr);
    }

    if (failure && job.title.isEmpty()) {
        emit notice(*failure);
    } else if (failure) {
        showFailure(m_window, *failure);
        emit failed(*failure);
    } else if (finish) {
        attempt(m_window, finish);
    } else if (job.stop.stop_requested()) {
        emit notice(tr("Cancelled"));
    }

    if (awaitedJob() != nullptr && !m_poll.isActive()) {
        m_poll.start(patience);
    }
    startFirst();
}

Jobs::Job* Jobs::awaitedJob()
{
    const auto found = std::ranges::find_if(m_queue, [](const Job& job) { return !job.title.isEmpty(); });
    return found == m_queue.end() ? nullptr : &*found;
}

void Jobs::showProgress()
{
    if (m_dialog == nullptr) {
        const Job* job = awaitedJob();
        m_dialog = new ProgressDialog(job->title, job->stop, m_window);
        m_dialog->open();
        m_poll.start(progressInterval);
    }
    const std::scoped_lock lock(m_progressMutex);
    m_dialog->setProgress(m_step, m_fraction);
}

} // namespace gantry
