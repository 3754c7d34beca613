#include "app/window/clashes/clash_session.h"

#include "app/actions/clash_edits.h"
#include "app/window/shell/failure.h"
#include "core/analysis/findings.h"
#include "core/base/error.h"

#include <atomic>
#include <unordered_set>

namespace gantry {
namespace {

bool checksTheSame(ClashTest one, const ClashTest& other)
{
    one.id = other.id;
    one.name = other.name;
    return one == other;
}

bool affectsClashes(const Change& change)
{
    return change.touches<Object, MeshRecord, Task, Link, Route, Crane, Dependency, ObjectSet>();
}

} // namespace

ClashSession::ClashSession(const Shell& shell, bool rehearsal, QObject* parent)
    : QObject(parent), m_shell(shell), m_rehearsal(rehearsal), m_test{.rehearsal = rehearsal}
{
    connect(&shell.workspace, &Workspace::projectReplaced, this, &ClashSession::reset);
    connect(&shell.workspace, &Workspace::projectChanged, this, [this](const Change& change) {
        if (affectsClashes(change) || change.touches<ClashTest, Finding, Comment>()) {
            reload();
        }
    });
}

void ClashSession::reset()
{
    cancel();
    m_unsaved.reset();
    m_bases.clear();
    const auto& tests = m_shell.workspace.project().table<ClashTest>();
    const auto first = std::ranges::find(tests, m_rehearsal, &ClashTest::rehearsal);
    choose(first == tests.end() ? ClashTestId() : first->id);
}

void ClashSession::choose(ClashTestId test)
{
    m_test.id = test;
    reload();
}

void ClashSession::reload()
{
    const Project& project = m_shell.workspace.project();
    for (const ClashTest& test : project.table<ClashTest>()) {
        m_bases.try_emplace(test.id, Basis{project, test});
    }
    if (const ClashTest* saved = project.find(m_test.id)) {
        m_test = *saved;
        m_findings = savedFindings(project, m_test.id);
    } else {
        m_test = {.rehearsal = m_rehearsal};
        m_findings = m_unsaved ? m_unsaved->findings : std::vector<Finding>();
        for (Finding& finding : m_findings) {
            finding.status = currentStatus(project, finding);
            finding.a = project.find(finding.a) != nullptr ? finding.a : ObjectId();
            finding.b = project.find(finding.b) != nullptr ? finding.b : ObjectId();
            finding.task = project.find(finding.task) != nullptr ? finding.task : TaskId();
        }
    }

    m_stale = false;
    if (hasRun() || !m_findings.empty()) {
        const Basis& basis = m_bases.at(m_test.id);
        const auto outOfDate = [&](const Finding& finding) { return isOutOfDate(project, finding); };
        m_stale = !checksTheSame(basis.test, m_test) || affectsClashes(Change({}, basis.project, project)) ||
                  std::ranges::any_of(m_findings, outOfDate);
    }
    emit changed();
}

const Finding* ClashSession::finding(std::string_view code) const
{
    const auto found = std::ranges::find(m_findings, code, &Finding::code);
    return found == m_findings.end() ? nullptr : &*found;
}

bool ClashSession::hasRun() const
{
    return m_bases.contains(m_test.id) && m_bases.at(m_test.id).ran;
}

std::vector<std::string> ClashSession::warnings() const
{
    return hasRun() ? m_bases.at(m_test.id).warnings : std::vector<std::string>();
}

std::vector<RouteGap> ClashSession::gaps() const
{
    return hasRun() && !m_stale ? m_bases.at(m_test.id).gaps : std::vector<RouteGap>();
}

void ClashSession::setRunning(bool running)
{
    m_running = running;
    emit runningChanged();
}

void ClashSession::run()
{
    if (isSaved() && m_shell.workspace.dates() == Dates::Baseline) {
        throw Error({.cause = tr("A saved test follows the current dates. Play by current dates, or choose the test "
                                 "that is not saved.")
                                  .toStdString()});
    }
    m_thread = std::jthread([this, test = m_test, scene = m_shell.workspace.scene(),
                             solids = m_shell.workspace.solids()](const std::stop_token& stop) {
        const auto post = [this, stop](const auto& action) {
            const auto unlessStopped = [stop, action] {
                if (!stop.stop_requested()) {
                    action();
                }
            };
            QMetaObject::invokeMethod(this, unlessStopped, Qt::QueuedConnection);
        };
        std::atomic<int> told = 0;
        const auto listener = [&](std::string_view /*step*/, double fraction) {
            if (const int percent = static_cast<int>(fraction * 100); told.exchange(percent) != percent) {
                post([this, percent] { emit progressed(percent); });
            }
        };
        std::shared_ptr<const TestRun> found;
        const auto failure = failureOf(
            [&] { found = std::make_shared<TestRun>(runTest(scene, solids, test, Progress(listener, stop))); });
        post([this, stop, found, failure, project = scene.project()] {
            if (failure) {
                showFailure(m_shell.window, *failure);
            } else if (found) {
                attempt(m_shell.window, [&] { finishRun(found, project); });
            }
            // It counts as running until its result is saved, or has failed to be.
            m_shell.jobs.runQuietly([this, stop](const Progress&) -> Jobs::Finish {
                return [this, stop] {
                    if (!stop.stop_requested()) {
                        setRunning(false);
                    }
                };
            });
        });
    });
    emit progressed(0);
    setRunning(true);
}

void ClashSession::cancel()
{
    m_thread.request_stop();
    setRunning(false);
}

void ClashSession::finishRun(const std::shared_ptr<const TestRun>& found, const Project& project)
{
    const Basis basis{project, found->test, true, found->warnings, found->gaps};
    if (!found->test.id) {
        m_unsaved = found;
        m_bases[{}] = basis;
        reload();
        return;
    }
    // Recording the run would put the test back as it was.
    if (const ClashTest* now = m_shell.workspace.project().find(found->test.id);
        now == nullptr || *now != found->test) {
        emit m_shell.jobs.notice(tr("The test changed while it ran, so its result was dropped"));
        return;
    }
    commit(
        tr("Saving the findings"),
        [found](Document& document, const Progress& progress) { return commitClashRun(document, *found, progress); },
        [this, basis](ClashTestId id) {
            m_bases[id] = basis;
            reload();
        });
}

void ClashSession::commit(const QString& title, std::function<ClashTestId(Document&, const Progress&)> write,
                          std::function<void(ClashTestId)> then)
{
    m_shell.jobs.run(title,
                     [this, document = m_shell.workspace.document(), write = std::move(write),
                      then = std::move(then)](const Progress& progress) -> Jobs::Finish {
                         const ClashTestId id = write(*document, progress);
                         return [this, document, then, id] {
                             if (document == m_shell.workspace.document()) {
                                 then(id);
                             }
                         };
                     });
}

void ClashSession::save(const ClashTest& test)
{
    const ClashTest* before = m_shell.workspace.project().find(test.id);
    const bool runs = before == nullptr || !checksTheSame(*before, test);
    commit(
        tr("Saving the test"),
        [test, basis = openFormsBasis()](Document& document, const Progress&) {
            return commitClashTest(document, test, basis);
        },
        [this, runs](ClashTestId id) {
            choose(id);
            if (runs) {
                attempt(m_shell.window, [this] { run(); });
            }
        });
}

void ClashSession::remove()
{
    commit(
        tr("Deleting the test"),
        [id = m_test.id](Document& document, const Progress&) {
            commitClashTestRemoval(document, id);
            return id;
        },
        [this, name = QString::fromStdString(m_test.name)](ClashTestId) {
            emit m_shell.jobs.notice(tr("Deleted the test %1. Undo brings it back.").arg(name));
        });
}

void ClashSession::saveResult(const std::string& name, const Done& done)
{
    commit(
        tr("Saving the findings"),
        [name, unsaved = m_unsaved](Document& document, const Progress& progress) {
            ClashRun named = *unsaved;
            named.test.name = name;
            return commitClashRun(document, named, progress);
        },
        [this, done, basis = m_bases.at({})](ClashTestId id) {
            m_bases[id] = basis;
            choose(id);
            done();
        });
}

void ClashSession::review(const std::vector<std::string>& codes, const Review& review, const Done& done)
{
    const std::unordered_set<std::string_view> wanted(codes.begin(), codes.end());
    std::vector<FindingId> ids;
    for (const Finding& finding : m_findings) {
        if (wanted.contains(finding.code)) {
            ids.push_back(finding.id);
        }
    }
    commit(
        tr("Saving the review"),
        [ids, review, test = m_test.id](Document& document, const Progress&) {
            commitReview(document, ids, review);
            return test;
        },
        [done](ClashTestId) { done(); });
}

} // namespace gantry
