#pragma once

#include "app/window/shell/shell.h"
#include "app/window/tasks/task_filter.h"

#include <QToolBar>

class QLabel;
class QLineEdit;
class QMenu;

namespace gantry {

class TaskTree;

/// The chart's search box and switches. It adds the commands for them.
class TaskFilterBar : public QToolBar {
    Q_OBJECT

public:
    TaskFilterBar(const Shell& shell, const TaskTree& tasks);

    TaskFilter filter() const;

    /// Takes off every condition, without a signal.
    void clearFilter();

    /// How many tasks the filter leaves, if there is a filter.
    void showCount(std::optional<std::size_t> matches);

signals:
    void changed();
    void wanted();
    void finished(); ///< The keyboard can go back to the list.

private:
    void addCommands();
    void listCodes();
    void requireCode(const std::string& key, const std::string& value);

    Shell m_shell;
    const TaskTree& m_tasks;
    QLineEdit* m_search;
    QMenu* m_codes;
    QLabel* m_count;
    std::vector<QAction*> m_switches;
    std::map<std::string, std::string> m_chosenCodes;
};

} // namespace gantry
