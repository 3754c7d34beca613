#include "app/window/tasks/task_tree.h"

#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "core/schedule/critical_path.h"
#include "core/schedule/dependency_rules.h"
#include "core/schedule/task_queries.h"
#include "core/schedule/variance.h"
#include "core/schedule/work_span.h"

#include <QFont>
#include <QGuiApplication>
#include <QLocale>
#include <QPalette>

namespace gantry {
namespace {

QFont fontOf(const Task& task, int column)
{
    QFont font;
    font.setBold(task.summary && column == TaskTree::Name);
    font.setStrikeOut(task.origin == TaskOrigin::Dropped && column <= TaskTree::Code);
    const bool isMovedDate = (column == TaskTree::Start && task.sourceStart.value_or(task.start) != task.start) ||
                             (column == TaskTree::Finish && task.sourceFinish.value_or(task.finish) != task.finish);
    font.setItalic(isMovedDate || (task.origin == TaskOrigin::Local && column <= TaskTree::Code));
    return font;
}

} // namespace

TaskTree::TaskTree(QObject* parent) : OutlineModel(parent), m_rows(1) {}

void TaskTree::rebuild(Project project, bool onlyCritical)
{
    beginResetModel();
    clearNodes();
    m_project = std::move(project);
    m_calendars = WorkingTimes(m_project);
    m_rows.assign(1, {});
    m_nodeOfTask.clear();
    addTasks(onlyCritical);
    addLinksAndDependencies();
    endResetModel();
}

void TaskTree::addTasks(bool onlyCritical)
{
    std::optional<CriticalPath> path;
    m_loop = failureOf([&] { path.emplace(m_project); }).value_or(QString());
    m_extent = schedulePeriod(m_project).value_or(Period());
    for (const Task* task : tasksInOrder(m_project)) {
        m_extent = {std::min(m_extent.start, task->baselineStart.value_or(task->start)),
                    std::max(m_extent.finish, task->baselineFinish.value_or(task->finish))};
        if (!onlyCritical || !path || path->isCritical(task->id)) {
            m_nodeOfTask[task->id] = addNode(nodeAt(indexOfTask(task->parent)), task->id.value);
            m_rows.push_back(
                {.task = task, .kind = task->kind, .totalFloat = path ? path->totalFloat(task->id) : std::nullopt});
        }
    }
}

void TaskTree::addLinksAndDependencies()
{
    std::vector<std::array<std::size_t, wordsFor(LinkKind()).size()>> linksOfKind(nodeCount());
    for (const Link& link : m_project.links()) {
        const std::size_t node = nodeAt(indexOfTask(link.task));
        Row& row = m_rows[node];
        auto& counts = linksOfKind[node];
        ++row.objects;
        if (++counts.at(static_cast<std::size_t>(link.kind)) > counts.at(static_cast<std::size_t>(row.kind))) {
            row.kind = link.kind;
        }
    }
    for (const Dependency& dependency : m_project.dependencies()) {
        m_rows[nodeAt(indexOfTask(dependency.successor))].predecessors.push_back(&dependency);
        m_rows[nodeAt(indexOfTask(dependency.predecessor))].successors.push_back(&dependency);
    }
    m_broken.clear();
    for (const BrokenDependency& broken : brokenDependencies(m_project)) {
        m_broken.insert(broken.dependency);
    }
}

QModelIndex TaskTree::indexOfTask(TaskId task) const
{
    const auto found = m_nodeOfTask.find(task);
    return found == m_nodeOfTask.end() ? QModelIndex() : indexOf(found->second);
}

int TaskTree::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

QString TaskTree::text(const Row& row, int column) const
{
    switch (column) {
    case Name: {
        const std::array marks{QString(), tr(" (local)"), tr(" (dropped)")};
        return toQt(row.task->name) + marks.at(static_cast<std::size_t>(row.task->origin));
    }
    case Code:
        return toQt(row.task->code);
    case Start:
        return Wording::date(row.task->start);
    case Finish:
        return Wording::date(row.task->finish);
    case Float: {
        if (!row.totalFloat) {
            return hasFinished(*row.task) ? tr("done") : QString();
        }
        const double days = m_calendars.of(*row.task).daysIn(*row.totalFloat);
        const double shown = std::abs(days) < 10 ? std::round(days * 10) / 10 + 0.0 : std::round(days);
        return tr("%1 d").arg(QLocale().toString(shown, 'f', QLocale::FloatingPointShortest));
    }
    case Objects:
        return row.objects > 0 ? Wording::count(row.objects) : QString();
    default:
        return {};
    }
}

QString TaskTree::toolTip(const Row& row) const
{
    constexpr std::size_t mostPredecessors = 8;
    const Task& task = *row.task;
    const WorkingTime& calendar = m_calendars.of(task);
    const auto work = [&](Worked amount) { return toQt(workText(amount, calendar)); };
    QStringList lines{Wording::task(task), task.milestone ? Wording::date(task.start)
                                                          : Wording::period(task.period()) + '\n' +
                                                                work(calendar.between(task.start, task.finish))};
    if (task.percentComplete.value_or(0) > 0) {
        lines << tr("%1% complete").arg(qRound(*task.percentComplete));
    }
    if (row.totalFloat) {
        lines << (*row.totalFloat > Worked(0) ? tr("Can slip %1 without delaying the finish").arg(work(*row.totalFloat))
                  : *row.totalFloat == Worked(0) ? tr("Critical: any slip delays the finish")
                                                 : tr("Critical, and already %1 short").arg(work(*row.totalFloat)));
    } else if (!m_loop.isEmpty()) {
        lines << tr("No float, as %1").arg(m_loop);
    }
    if (hasBaseline(task)) {
        const Worked late = *finishVariance(task, m_calendars);
        const QString verdict = late > Worked(0) ? tr("%1 late") : tr("%1 early");
        lines << tr("Baseline: %1, so %2")
                     .arg(Wording::period({*task.baselineStart, *task.baselineFinish}),
                          late == Worked(0) ? tr("on time") : verdict.arg(work(late)));
    }
    if (task.sourceStart && task.sourceFinish) {
        lines << tr("Moved in Gantry, from %1").arg(Wording::period({*task.sourceStart, *task.sourceFinish}));
    }
    if (task.origin != TaskOrigin::Imported) {
        lines << (task.origin == TaskOrigin::Local ? tr("Added in Gantry; imports leave it alone")
                                                   : tr("No longer in the schedule's file; kept for its objects"));
    }
    for (const Dependency* dependency :
         std::span(row.predecessors).first(std::min(row.predecessors.size(), mostPredecessors))) {
        lines << (isBroken(dependency->id) ? tr("After %1, which its dates break") : tr("After %1"))
                     .arg(toQt(dependencyText(m_project, *dependency, m_calendars)));
    }
    return plainToolTip(lines.join('\n'));
}

QVariant TaskTree::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const Row& row = rowAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return text(row, index.column());
    case Qt::ToolTipRole:
        return toolTip(row);
    case Qt::FontRole:
        return fontOf(*row.task, index.column());
    case Qt::ForegroundRole:
        if (index.column() == Float && row.isCritical()) {
            return QGuiApplication::palette().brightText();
        }
        if (row.task->origin == TaskOrigin::Dropped || (index.column() == Float && !row.totalFloat)) {
            return QGuiApplication::palette().placeholderText();
        }
        return {};
    case Qt::TextAlignmentRole:
        return headerData(index.column(), Qt::Horizontal, role);
    default:
        return {};
    }
}

QVariant TaskTree::headerData(int section, Qt::Orientation /*orientation*/, int role) const
{
    if (role == Qt::TextAlignmentRole) {
        return ((section >= Start ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    }
    if (role == Qt::DisplayRole) {
        return QStringList{tr("Task"), tr("ID"), tr("Start"), tr("Finish"), tr("Float"), tr("Objects")}.value(section);
    }
    if (role == Qt::ToolTipRole && section == Float) {
        return tr("Working days that a task can slip without delaying the finish");
    }
    if (role == Qt::ToolTipRole && section == Bar) {
        return tr("Drag to set the date. Turn the wheel to zoom.");
    }
    return {};
}

} // namespace gantry
