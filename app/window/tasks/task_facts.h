#pragma once

#include "core/project/id_set.h"
#include "core/schedule/working_time.h"

#include <QString>

namespace gantry {

/// All that the chart shows of one state of the schedules. It takes a while for a large one, and touches no widget.
class TaskFacts {
public:
    struct Row {
        const Task* task = nullptr;
        TaskId id;
        std::size_t parent = 0;          ///< Its row.
        std::size_t objects = 0;         ///< Linked to this task itself.
        LinkKind kind = LinkKind::Build; ///< That of most of its links or, with none, its own.
        std::optional<Worked> totalFloat;
        bool isLate = false;     ///< A working day or more behind its baseline, or overdue at the data date.
        bool isUnlinked = false; ///< Work with neither objects nor a route.
        std::vector<const Dependency*> predecessors;
        std::vector<const Dependency*> successors;
        std::string words; ///< Its id, name and codes, folded, a line each.

        bool isCritical() const { return totalFloat && *totalFloat <= Worked(0); }
    };

    /// An activity code or other column, with few enough values to choose from.
    struct Code {
        std::string key;
        std::vector<std::string> values; ///< In order.
    };

    explicit TaskFacts(Project project = {});

    const Project& project() const { return m_project; }
    const WorkingTimes& calendars() const { return m_calendars; }

    /// In the schedules' order. The first has no task, and is the parent of those at the top.
    const std::vector<Row>& rows() const { return m_rows; }

    /// Zero for an unknown task.
    std::size_t rowOf(TaskId task) const;

    bool isBroken(DependencyId dependency) const { return m_broken.contains(dependency); }

    /// Why no task has a float, if dependencies form a loop.
    const QString& loop() const { return m_loop; }

    /// Round every task and its baseline.
    const Period& extent() const { return m_extent; }

    std::string_view longestCode() const { return m_longestCode; }
    const std::vector<Code>& codes() const { return m_codes; }

private:
    void addTasks();
    void addLinks();
    void addDependencies();
    void addCodes();

    Project m_project;
    WorkingTimes m_calendars;
    std::vector<Row> m_rows;
    std::vector<std::size_t> m_rowOfTask; ///< By id.
    IdSet<Dependency> m_broken;
    QString m_loop;
    Period m_extent;
    std::string_view m_longestCode;
    std::vector<Code> m_codes;
};

} // namespace gantry
