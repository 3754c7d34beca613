#pragma once

#include "app/window/widgets/outline_model.h"
#include "core/project/project.h"

#include <QCoreApplication>

#include <unordered_map>

namespace gantry {

/// The schedules as a work breakdown.
class TaskTree : public OutlineModel {
    Q_DECLARE_TR_FUNCTIONS(TaskTree)

public:
    enum Column { Name, Code, Start, Finish, Objects, Bar, ColumnCount };

    struct Row {
        const Task* task = nullptr;
        std::size_t objects = 0;         ///< Linked to this task itself.
        LinkKind kind = LinkKind::Build; ///< That of most of its links or, with none, its own.
    };

    explicit TaskTree(QObject* parent);

    void rebuild(Project project);

    const Row& rowAt(const QModelIndex& index) const { return m_rows[nodeAt(index)]; }
    QModelIndex indexOfTask(TaskId task) const;

    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QString text(const Row& row, int column);

    Project m_project;
    std::vector<Row> m_rows; ///< By node.
    std::unordered_map<TaskId, std::size_t> m_nodeOfTask;
};

} // namespace gantry
