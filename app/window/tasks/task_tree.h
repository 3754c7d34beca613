#pragma once

#include "app/window/tasks/access_bar.h"
#include "app/window/tasks/task_facts.h"
#include "app/window/widgets/outline_model.h"

#include <QCoreApplication>

namespace gantry {

/// The schedules as a work breakdown.
class TaskTree : public OutlineModel {
    Q_DECLARE_TR_FUNCTIONS(TaskTree)

public:
    enum Column { Name, Code, Duration, Start, Finish, Complete, LateBy, Float, Objects, Bar, ColumnCount };
    using Row = TaskFacts::Row;

    explicit TaskTree(QObject* parent);

    /// Lists those of the facts' rows, each of which must follow its parent. If that is another tree than before, the
    /// model is reset inside a call of `around`, which can keep a view's folds.
    void show(std::shared_ptr<const TaskFacts> facts, std::vector<std::size_t> rows,
              const std::function<void(const std::function<void()>&)>& around);

    const TaskFacts& facts() const { return *m_facts; }
    const Project& project() const { return m_facts->project(); }

    const Row& rowAt(const QModelIndex& index) const { return m_facts->rows()[m_rowOfNode[nodeAt(index)]]; }
    QModelIndex indexOfTask(TaskId task) const { return indexOf(m_nodeOfRow[m_facts->rowOf(task)]); }

    void setAccessBars(std::vector<AccessBar> bars);
    std::span<const AccessBar> accessBarsOf(TaskId task) const;

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    bool listsTheSame(const TaskFacts& facts, std::span<const std::size_t> rows) const;
    QString text(const Row& row, int column) const;
    QString toolTip(const Row& row) const;

    std::shared_ptr<const TaskFacts> m_facts;
    std::vector<std::size_t> m_rowOfNode;
    std::vector<std::size_t> m_nodeOfRow; ///< The root for one that is not listed.
    std::vector<AccessBar> m_accessBars;  ///< In order of task.
};

} // namespace gantry
