#pragma once

#include "app/window/shell/shell.h"
#include "core/analysis/finding_edits.h"
#include "core/analysis/test_run.h"

#include <map>

namespace gantry {

/// The test that the Clashes or the Rehearsal panel shows, with its findings. It runs tests on a thread of its own, so
/// that edits need not wait for a run.
class ClashSession : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void()>;

    ClashSession(const Shell& shell, bool rehearsal, QObject* parent);

    /// With no id, it is the unsaved test of everything against everything.
    const ClashTest& test() const { return m_test; }
    bool isSaved() const { return static_cast<bool>(m_test.id); }
    void choose(ClashTestId test);

    /// Each with its status as of now.
    const std::vector<Finding>& findings() const { return m_findings; }

    /// Null if the test has no such clash.
    const Finding* finding(std::string_view code) const;

    /// Since the project was opened.
    bool hasRun() const;
    std::vector<std::string> warnings() const;

    /// Of a rehearsal that has run and is not stale.
    std::vector<RouteGap> gaps() const;

    /// The shapes, the schedule or the test have changed since the findings were made.
    bool isStale() const { return m_stale; }

    void run();
    void cancel();
    bool isRunning() const { return m_running; }

    /// Adds or replaces the test and chooses it. Runs it too, unless only its name has changed.
    void save(const ClashTest& test);
    void remove();

    /// Saves the unsaved test with its findings, and chooses it.
    void saveResult(const std::string& name, const Done& done);

    /// Only for a saved test.
    void review(const std::vector<std::string>& codes, const Review& review, const Done& done);

signals:
    void changed();
    void runningChanged();
    void progressed(int percent);

private:
    /// What a test's findings were made from or, for one that has not run here, what was there when it was first seen.
    struct Basis {
        Project project;
        ClashTest test;
        bool ran = false;
        std::vector<std::string> warnings;
        std::vector<RouteGap> gaps;
    };

    void reset();
    void reload();
    void finishRun(const std::shared_ptr<const TestRun>& found, const Project& project);
    void setRunning(bool running);

    /// `write` runs among the window's jobs, and `then` after it unless the project has been closed.
    void commit(const QString& title, std::function<ClashTestId(Document&, const Progress&)> write,
                std::function<void(ClashTestId)> then);

    Shell m_shell;
    bool m_rehearsal;
    ClashTest m_test;
    std::vector<Finding> m_findings;
    std::shared_ptr<const ClashRun> m_unsaved;
    std::map<ClashTestId, Basis> m_bases;
    bool m_stale = false;
    bool m_running = false;
    std::jthread m_thread; ///< Last, so that it has stopped before the rest goes.
};

} // namespace gantry
