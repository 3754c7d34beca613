#pragma once

#include "app/window/links/row_table.h"
#include "core/project/project.h"

#include <QCoreApplication>

namespace gantry {

/// The audit and the rules of one state of a project, as the Links panel words them.
class LinkLists {
    Q_DECLARE_TR_FUNCTIONS(LinkLists)

public:
    enum Kind { Unlinked, EmptyTasks, IdleRules, DroppedTasks, Equipment, Existing, Rules, KindCount };

    /// Each holds one sort of thing.
    struct List {
        QString title;
        QString advice;
        bool failsAudit = false;
        std::vector<ObjectId> objects;
        std::vector<TaskId> tasks;
        std::vector<LinkRuleId> rules;

        std::size_t size() const { return objects.size() + tasks.size() + rules.size(); }
    };

    /// Slow for a large plant, and touches no widget.
    explicit LinkLists(Project project);

    const Project& project() const { return m_project; }
    const List& operator[](Kind kind) const { return m_lists.at(kind); }

    static std::vector<RowTable::Column> columnsOf(Kind kind);
    QStringList cellsOf(Kind kind, std::size_t row) const;

private:
    Project m_project;
    std::array<List, KindCount> m_lists;
    std::unordered_map<LinkRuleId, std::size_t> m_linksOfRules;
    std::unordered_map<TaskId, std::size_t> m_linksOfTasks;
};

} // namespace gantry
