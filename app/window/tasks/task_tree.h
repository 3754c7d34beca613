#pragma once

#include "app/window/widgets/outline_model.h"
#include "core/schedule/working_time.h"

#include <QCoreApplication>

#include <unordered_map>
#include <unordered_set>

namespace gantry {

/// The schedules as a work breakdown.
class TaskTree : public OutlineModel {
    Q_DECLARE_TR_FUNCTIONS(TaskTree)

public:
    enum Column { Name, Code, Start, Finish, Float, Objects, Bar, ColumnCount };

    struct Row {
        const Task* task = nullptr;
        std::size_t objects = 0;         ///< Linked to this task itself.
        LinkKind kind = LinkKind::Build; ///< That of most of its links or, with none, its own.
        std::optional<Worked> totalFloat;
        std::vector<const Dependency*> predecessors;
        std::vector<const Dependency*> successors;

        bool isCritical() const { return totalFloat && *totalFloat <= Worked(0); }
    };

    explicit TaskTree(QObject* parent);

    void rebuild(Project project, bool onlyCritical);

    const Project& project() const { return m_project; }
    const WorkingTimes& calendars() const { return m_calendars; }
    bool isBroken(DependencyId dependency) const { return m_broken.contains(dependency); }

    /// Why no task has a float, if dependencies form a loop.
    const QString& loop() const { return m_loop; }

    /// Round every task and its baseline.
    const Period& extent() const { return m_extent; }

    const Row& rowAt(const QModelIndex& index) const { return m_rows[nodeAt(index)]; }
    QModelIndex indexOfTask(TaskId task) const;

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void addTasks(bool onlyCritical);
    void addLinksAndDependencies();
    QString text(const Row& row, int column) const;
    QString toolTip(const Row& row) const;

    Project m_project;
    WorkingTimes m_calendars{m_project};
    std::vector<Row> m_rows; ///< By node.
    std::unordered_map<TaskId, std::size_t> m_nodeOfTask;
    std::unordered_set<DependencyId> m_broken;
    QString m_loop;
    Period m_extent;
};

} // namespace gantry
