#include "app/window/tasks/chart_commands.h"

#include "app/window/tasks/gantt_view.h"
#include "app/window/tasks/time_axis.h"
#include "app/window/widgets/popup_menu.h"

#include <QSettings>

namespace gantry {

ChartCommands::ChartCommands(const Shell& shell, GanttView& view) : QObject(&view), m_shell(shell), m_view(view)
{
    Commands& commands = shell.commands;
    connect(&commands["task-push"], &QAction::toggled, &view, &GanttView::setPushes);
    addMarks();
    addColumns();
    addZooms();
    commands.add({.name = "task-expand", .text = tr("E&xpand All"), .enabled = shell.withSchedule(), .run = [&view] {
                      view.expandAll();
                  }});
    commands.add(
        {.name = "task-collapse", .text = tr("C&ollapse All"), .enabled = shell.withSchedule(), .run = [&view] {
             view.collapseAll();
             // A schedule with one summary at its top would be left as one row.
             if (view.model()->rowCount() == 1) {
                 view.expand(view.model()->index(0, 0));
             }
         }});

    view.axis().setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&view.axis(), &QWidget::customContextMenuRequested, this, [this](const QPoint& position) {
        QMenu* menu = popupMenu(m_view);
        m_shell.commands.addTo(*menu, {"chart-scale-*", "task-zoom-all", "-", "task-columns", "task-marks", "-",
                                       "task-expand", "task-collapse"});
        menu->popup(m_view.axis().mapToGlobal(position));
    });
}

QMenu& ChartCommands::addMenu(const QString& name, const QString& text)
{
    auto* menu = new QMenu(&m_view);
    m_shell.commands.add({.name = name, .text = text, .enabled = m_shell.withSchedule(), .run = [] {}}).setMenu(menu);
    return *menu;
}

QAction& ChartCommands::addSwitch(const QString& name, const QString& text, bool isUsuallyOn,
                                  const std::function<void()>& follow)
{
    const QString setting = "chart/" + name;
    QAction& action = m_shell.commands.add({.name = name, .text = text, .run = [=, this] {
                                                QSettings().setValue(setting, m_shell.commands[name].isChecked());
                                                follow();
                                            }});
    action.setCheckable(true);
    action.setChecked(QSettings().value(setting, isUsuallyOn).toBool());
    return action;
}

void ChartCommands::addMarks()
{
    const auto follow = [this] {
        const auto isOn = [this](const char* name) { return m_shell.commands[name].isChecked(); };
        m_view.setMarks({isOn("chart-critical"), isOn("chart-arrows"), isOn("chart-baseline"), isOn("chart-actual")});
    };
    addMenu("task-marks", tr("Show on the &Chart"))
        .addActions({&addSwitch("chart-critical", tr("&Critical Path"), true, follow),
                     &addSwitch("chart-arrows", tr("&Dependencies"), true, follow),
                     &addSwitch("chart-baseline", tr("&Baseline Bars"), true, follow),
                     &addSwitch("chart-actual", tr("&Actual Bars"), true, follow)});
    follow();
}

void ChartCommands::addColumns()
{
    using enum TaskTree::Column;
    QMenu& menu = addMenu("task-columns", tr("Colu&mns"));
    for (const auto& [column, word] :
         {std::pair(Code, "id"), std::pair(Duration, "duration"), std::pair(Start, "start"),
          std::pair(Finish, "finish"), std::pair(Complete, "done"), std::pair(LateBy, "late"),
          std::pair(Float, "float"), std::pair(Objects, "objects")}) {
        const QString name = QString("chart-column-") + word;
        const auto follow = [this, name, section = column] {
            m_view.setColumnHidden(section, !m_shell.commands[name].isChecked());
        };
        menu.addAction(&addSwitch(name, m_view.model()->headerData(column, Qt::Horizontal).toString(),
                                  column != Duration && column != Complete && column != LateBy, follow));
        follow();
    }
}

void ChartCommands::addZooms()
{
    Commands& commands = m_shell.commands;
    commands.add({.name = "task-gap-4"}).setSeparator(true);
    commands.add({.name = "task-zoom-in",
                  .text = tr("Zoom &In"),
                  .tip = tr("Zoom in on the dates, as Ctrl and the wheel do"),
                  .keys = {Qt::CTRL | Qt::Key_Equal, Qt::CTRL | Qt::Key_Plus},
                  .enabled = m_shell.withSchedule(),
                  .run = [this] { zoom(2); }});
    commands.add({.name = "task-zoom-out",
                  .text = tr("Zoom O&ut"),
                  .keys = {Qt::CTRL | Qt::Key_Minus},
                  .enabled = m_shell.withSchedule(),
                  .run = [this] { zoom(0.5); }});

    QMenu& scales = addMenu("task-scale", tr("&Zoom To"));
    const auto addScale = [&](const QString& name, const QString& text, std::chrono::seconds unit, double linesWide) {
        const auto run = [=, this] {
            const double pixels = linesWide * m_view.fontMetrics().height();
            zoom(m_view.axis().secondsPerPixel() * pixels / static_cast<double>(unit.count()));
        };
        scales.addAction(&commands.add(
            {.name = "chart-scale-" + name, .text = text, .enabled = m_shell.withSchedule(), .run = run}));
    };
    addScale("years", tr("&Years"), std::chrono::years(1), 8);
    addScale("months", tr("&Months"), std::chrono::months(1), 4);
    addScale("weeks", tr("&Weeks"), std::chrono::weeks(1), 4);
    addScale("days", tr("&Days"), std::chrono::days(1), 4.2);
    addScale("hours", tr("&Hours"), std::chrono::hours(1), 3.2);
    commands.add(
        {.name = "task-zoom-all", .text = tr("Show All Da&tes"), .enabled = m_shell.withSchedule(), .run = [this] {
             m_view.axis().setInView(m_view.axis().whole());
         }});
}

/// About the picked task or else the date shown, if that is in view.
void ChartCommands::zoom(double factor)
{
    const Workspace& workspace = m_shell.workspace;
    const Period view = m_view.axis().inView();
    const Task* picked =
        (workspace.dates() == Dates::Current ? workspace.project() : workspace.stored()).find(workspace.selectedTask());
    const SiteTime wanted = picked != nullptr ? picked->start : workspace.time();
    m_view.axis().zoom(factor, view.contains(wanted) ? wanted : view.start + (view.finish - view.start) / 2);
}

} // namespace gantry
