#include "app/window/tasks/task_tree.h"

#include "app/window/shell/text.h"
#include "core/schedule/dependency_rules.h"
#include "core/schedule/task_queries.h"
#include "core/schedule/variance.h"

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

TaskTree::TaskTree(QObject* parent)
    : OutlineModel(parent), m_facts(std::make_shared<const TaskFacts>()), m_rowOfNode(1), m_nodeOfRow(1)
{
}

bool TaskTree::listsTheSame(const TaskFacts& facts, std::span<const std::size_t> rows) const
{
    const auto placeIn = [](const TaskFacts& among) {
        return [&all = among.rows()](std::size_t row) { return std::pair(all[row].id, all[all[row].parent].id); };
    };
    return std::ranges::equal(rows, m_rowOfNode, {}, placeIn(facts), placeIn(*m_facts));
}

void TaskTree::show(std::shared_ptr<const TaskFacts> facts, std::vector<std::size_t> rows,
                    const std::function<void(const std::function<void()>&)>& around)
{
    rows.insert(rows.begin(), 0);
    const auto take = [&] {
        m_facts = std::move(facts);
        m_rowOfNode = std::move(rows);
        m_nodeOfRow.assign(m_facts->rows().size(), root);
        for (std::size_t node = root; node < m_rowOfNode.size(); ++node) {
            m_nodeOfRow[m_rowOfNode[node]] = node;
        }
    };
    if (listsTheSame(*facts, rows)) {
        take();
        return;
    }
    around([&] {
        beginResetModel();
        take();
        clearNodes();
        for (const std::size_t number : std::span(m_rowOfNode).subspan(1)) {
            const Row& row = m_facts->rows()[number];
            addNode(m_nodeOfRow[row.parent], row.id.value);
        }
        endResetModel();
    });
}

void TaskTree::setAccessBars(std::vector<AccessBar> bars)
{
    m_accessBars = std::move(bars);
    std::ranges::stable_sort(m_accessBars, {}, &AccessBar::task);
}

std::span<const AccessBar> TaskTree::accessBarsOf(TaskId task) const
{
    const auto found = std::ranges::equal_range(m_accessBars, task, {}, &AccessBar::task);
    return {found.begin(), found.end()};
}

int TaskTree::columnCount(const QModelIndex& /*parent*/) const
{
    return ColumnCount;
}

QString TaskTree::text(const Row& row, int column) const
{
    const WorkingTime& calendar = m_facts->calendars().of(*row.task);
    const auto days = [&](Worked work) {
        const double exact = calendar.daysIn(work);
        const double shown = std::abs(exact) < 10 ? std::round(exact * 10) / 10 + 0.0 : std::round(exact);
        return tr("%1 d").arg(QLocale().toString(shown, 'f', QLocale::FloatingPointShortest));
    };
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
    case Duration:
        return days(calendar.between(row.task->start, row.task->finish));
    case Complete:
        return row.task->percentComplete ? tr("%1%").arg(qRound(*row.task->percentComplete)) : QString();
    case LateBy:
        return hasBaseline(*row.task) ? days(*finishVariance(*row.task, m_facts->calendars())) : QString();
    case Float:
        if (!row.totalFloat) {
            return hasFinished(*row.task) ? tr("done") : QString();
        }
        return days(*row.totalFloat);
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
    const WorkingTime& calendar = m_facts->calendars().of(task);
    const auto work = [&](Worked amount) {
        const bool inHours = std::chrono::abs(amount) < calendar.dayLength();
        const double exact = inHours ? static_cast<double>(amount.count()) / 3600 : calendar.daysIn(amount);
        const double number = std::abs(std::round(exact * 10) / 10);
        if (number == 1) {
            return inHours ? tr("1 working hour") : tr("1 working day");
        }
        return (inHours ? tr("%1 working hours") : tr("%1 working days"))
            .arg(QLocale().toString(number, 'f', QLocale::FloatingPointShortest));
    };
    QStringList lines{Wording::task(task), task.milestone ? Wording::date(task.start)
                                                          : Wording::period(task.period()) + '\n' +
                                                                work(calendar.between(task.start, task.finish))};
    if (task.actualStart && task.actualFinish) {
        lines << tr("Actual: %1").arg(Wording::period({*task.actualStart, *task.actualFinish}));
    } else if (task.actualStart) {
        lines << tr("Started on %1").arg(Wording::date(*task.actualStart));
    }
    if (task.percentComplete.value_or(0) > 0) {
        lines << tr("%1% complete").arg(qRound(*task.percentComplete));
    }
    if (row.totalFloat) {
        lines << (*row.totalFloat > Worked(0) ? tr("Can slip %1 without delaying the finish").arg(work(*row.totalFloat))
                  : *row.totalFloat == Worked(0) ? tr("Critical: any slip delays the finish")
                                                 : tr("Critical, and already %1 short").arg(work(*row.totalFloat)));
    } else if (!m_facts->loop().isEmpty()) {
        lines << tr("No float, as %1").arg(m_facts->loop());
    }
    if (hasBaseline(task)) {
        const Worked late = *finishVariance(task, m_facts->calendars());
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
        lines << (m_facts->isBroken(dependency->id) ? tr("After %1, which its dates break") : tr("After %1"))
                     .arg(toQt(dependencyText(project(), *dependency, m_facts->calendars())));
    }
    for (const AccessBar& access : accessBarsOf(task.id)) {
        lines << access.tip;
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
        if ((index.column() == Float && row.isCritical()) || (index.column() == LateBy && row.isLate)) {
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
        return ((section >= Duration ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    }
    if (role == Qt::DisplayRole) {
        return QStringList{tr("Task"), tr("ID"),      tr("Duration"), tr("Start"),  tr("Finish"),
                           tr("Done"), tr("Late by"), tr("Float"),    tr("Objects")}
            .value(section);
    }
    if (role == Qt::ToolTipRole && section == Float) {
        return tr("Working days that a task can slip without delaying the finish");
    }
    if (role == Qt::ToolTipRole && section == LateBy) {
        return tr("Working days by which a task finishes after its baseline");
    }
    if (role == Qt::ToolTipRole && section == Bar) {
        return tr("Drag to set the date. Turn the wheel to zoom. Right-click for scales and columns.");
    }
    return {};
}

} // namespace gantry
