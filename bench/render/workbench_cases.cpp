#include "bench/render/workbench_cases.h"

#include "app/actions/edits.h"
#include "app/window/main_window.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "bench/render/whole_plant.h"
#include "core/schedule/task_edits.h"

#include <QAction>
#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>

#include <fmt/format.h>

#include <malloc.h>

#include <fstream>
#include <thread>

namespace gantry {
namespace {

constexpr double answerMilliseconds = 100;

/// For what happens once in a while, such as opening: past this, a window feels stuck.
constexpr double stallMilliseconds = 250;

constexpr double budgetMebibytes = 2048;
constexpr int rounds = 3;

double peakMebibytes()
{
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmHWM:") {
    }
    double kibibytes = 0;
    status >> kibibytes;
    return kibibytes / 1024;
}

/// So that making the plant does not count. Linux's proc(5) describes clear_refs.
void forgetPeakMemory()
{
    malloc_trim(0);
    std::ofstream("/proc/self/clear_refs") << 5;
}

class Workbench {
public:
    Workbench(const WholePlant& plant, std::string file) : m_plant(plant), m_file(std::move(file))
    {
        m_window.resize(1600, 900);
        m_window.show();
        settle();
    }

    CaseResult open()
    {
        begin(stallMilliseconds);
        double stall = 0;
        const double seconds = clockSecondsFor([&] {
            m_window.open(toQt(m_file));
            stall = settle();
        });
        note("longest_stall", stall, m_workspace.scene().items().size() == m_plant.objects);
        m_result.details.push_back({"until_ready_s", seconds});
        return m_result;
    }

    CaseResult scrub()
    {
        begin(answerMilliseconds);
        const auto scrubAbout = [this](const std::string& name) {
            for (const std::size_t fifth : {1U, 4U}) {
                const SiteTime time = m_plant.datesOfActivity(m_plant.activities() * fifth / 5).start + noon;
                timeGesture(
                    fmt::format("{}_{}", name, fifth * 20), [&] { m_workspace.setTime(time); },
                    [this] { m_workspace.setTime(SiteTime::min()); }, [&] { return showsThePlantOn(time); });
            }
        };
        scrubAbout("to");
        run("chart-only-active");
        scrubAbout("listing_active_to");
        run("chart-only-active");
        run("select-all");
        scrubAbout("all_selected_to");
        run("select-none");
        return m_result;
    }

    CaseResult select()
    {
        begin(answerMilliseconds);
        const auto pick = [this](const std::string& name, std::size_t count, const std::function<void()>& gesture) {
            timeGesture(
                name, gesture, [this] { m_workspace.select({{1}}); },
                [&] { return m_workspace.selection().size() == count; });
        };
        const std::size_t all = m_plant.objects;
        std::vector<ObjectId> scattered;
        for (std::size_t id = all; id > 0; id -= 2) {
            scattered.push_back({static_cast<std::int64_t>(id)});
        }
        pick("one", 1, [&] { m_workspace.select({scattered.front()}); });
        pick("task", WholePlant::objectsOfAnActivity,
             [&] { m_workspace.selectTask(WholePlant::idOfActivity(m_plant.activities() / 2)); });
        pick("area", WholePlant::objectsOfAnActivity * WholePlant::activitiesOfAPackage * WholePlant::packagesOfAnArea,
             [&] { m_workspace.selectTask({m_workspace.project().tasks().lastId()}); });
        pick("every_other", all / 2, [&] { m_workspace.select(scattered); });
        pick("all", all, [&] { run("select-all"); });
        pick("none", 0, [&] { run("select-none"); });
        return m_result;
    }

    CaseResult search()
    {
        begin(answerMilliseconds);
        const std::size_t all = m_plant.objects;
        const auto type = [this](const char* field, const char* label, const std::string& name, const QString& text,
                                 const QString& count) {
            auto* box = m_window.findChild<QLineEdit*>(field);
            timeGesture(
                name, [&] { box->setText(text); }, [box] { box->clear(); },
                [&] { return m_window.findChild<QLabel*>(label)->text() == count; });
            timeGesture(
                std::string(field) == "search" ? "cleared" : "tasks_cleared", [box] { box->clear(); },
                [&] { box->setText(text); }, [] { return true; });
        };
        const auto find = [&](const std::string& name, const QString& text, std::size_t count) {
            type("search", "found", name, text, Wording::objects(count));
        };
        find("letter", "c", all);
        find("name", QString("column %1").arg(all - 1), 1);
        find("words", "bay structural", all / 2);
        find("pattern", "Col*7", all / 10);
        find("filter", "level=3 and discipline=struct*", (all + 3) / 7);
        type("task-search", "task-count", "tasks_letter", "e", Wording::tasks(m_plant.activities()));
        type("task-search", "task-count", "tasks_code", "Trade=Steel", Wording::tasks(m_plant.activities() / 4));
        return m_result;
    }

    CaseResult edit()
    {
        begin(stallMilliseconds);
        const std::array some{ObjectId{5}, ObjectId{static_cast<std::int64_t>(m_plant.objects) - 5}};
        const TaskId task = WholePlant::idOfActivity(m_plant.activities() / 2);
        m_workspace.select({some.begin(), some.end()});
        const auto commit = [this](const std::string& name, const Edit& edit) {
            const Project before = m_workspace.project();
            m_window.shell().commit(edit);
            const double stall = settle();
            note(name, stall, m_workspace.project() != before);
            run("undo");
            const double undoStall = settle();
            note(name + "_undone", undoStall, m_workspace.project() == before);
        };
        commit("link", [=](const Project& project) { return linkChange(project, some, task, {}); });
        commit("slip", [=](const Project& project) { return slipTaskChange(project, task, {.by = {2}}); });
        commit("move",
               [=](const Project& project) { return editObjectsChange(project, some, {.moveMetres = {1, 0, 0}}); });
        commit("delete", [=](const Project& project) { return deleteObjectsChange(project, some); });
        return m_result;
    }

private:
    void run(const QString& command) { m_window.shell().commands[command].trigger(); }

    /// Runs the event loop until the jobs are done. Gives the longest that it was kept from the user, in milliseconds.
    double settle()
    {
        double longest = 0;
        for (int idleTurns = 0; idleTurns < 2; idleTurns = m_window.shell().jobs.busy() ? 0 : idleTurns + 1) {
            longest = std::max(longest, 1000 * clockSecondsFor([] { QCoreApplication::processEvents(); }));
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
        }
        return longest;
    }

    bool showsThePlantOn(SiteTime time) const
    {
        for (std::size_t item = 0; item < m_plant.objects; ++item) {
            const bool isDue = m_plant.datesOfActivity(item / WholePlant::objectsOfAnActivity).start <= time;
            if (m_workspace.scene().isPresent(item) != isDue) {
                return false;
            }
        }
        return true;
    }

    void begin(double budget) { m_result = {.unit = "ms", .peer = budget, .peerName = "budget", .agree = true}; }

    /// A case's figure is that of its slowest gesture.
    void note(const std::string& name, double milliseconds, bool isRight)
    {
        m_result.gantry = std::max(m_result.gantry, milliseconds);
        m_result.agree = m_result.agree && isRight;
        auto detail = std::ranges::find(m_result.details, name + "_ms", &Detail::key);
        if (detail == m_result.details.end()) {
            detail = m_result.details.insert(detail, {name + "_ms"});
        }
        detail->value = std::max(detail->value, milliseconds);
    }

    /// The median time from the gesture until the panels have been painted.
    void timeGesture(const std::string& name, const std::function<void()>& gesture,
                     const std::function<void()>& prepare, const std::function<bool()>& isRight)
    {
        std::array<double, rounds> seconds{};
        for (double& taken : seconds) {
            prepare();
            settle();
            taken = clockSecondsFor([&] {
                gesture();
                QCoreApplication::processEvents();
            });
        }
        settle();
        std::ranges::sort(seconds);
        note(name, 1000 * seconds[rounds / 2], isRight());
    }

    WholePlant m_plant;
    std::string m_file;
    Workspace m_workspace;
    MainWindow m_window{m_workspace};
    CaseResult m_result;
};

} // namespace

void runWorkbenchCases(const SuiteRun& run)
{
    const auto isWanted = [&](std::string_view name) { return name.find(run.only) != std::string_view::npos; };
    using Case = std::pair<const char*, CaseResult (Workbench::*)()>;
    const std::array cases{Case{"scrub/huge", &Workbench::scrub}, Case{"select/huge", &Workbench::select},
                           Case{"search/huge", &Workbench::search}, Case{"edit/huge", &Workbench::edit}};
    const bool wantsMemory = isWanted("memory/huge");
    if (!wantsMemory && !isWanted("open/huge") && std::ranges::none_of(cases, isWanted, &Case::first)) {
        return;
    }
    const WholePlant plant{run.quick ? 20'000U : 500'000U};
    const std::string file = (run.folder / fmt::format("plant-{}.gantry", plant.objects)).string();
    if (!Document::exists(file)) {
        Document::create(file, [&](const Project& empty) { return Change("Start", empty, plant.project()); });
    }
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, toQt((run.folder / "settings").string()));
    applyTheme(*qApp);
    forgetPeakMemory();

    Workbench workbench(plant, file);
    const CaseResult opened = workbench.open();
    const double peakWhenOpen = peakMebibytes();
    if (isWanted("open/huge")) {
        run.report({"open/huge", opened});
    }
    for (const auto& [name, measure] : cases) {
        if (isWanted(name)) {
            run.report({name, (workbench.*measure)()});
        } else if (wantsMemory) {
            (workbench.*measure)();
        }
    }
    if (wantsMemory) {
        run.report(
            {"memory/huge",
             {"MiB", peakMebibytes(), budgetMebibytes, "budget", opened.agree, {{"once_open_mib", peakWhenOpen}}}});
    }
}

} // namespace gantry
