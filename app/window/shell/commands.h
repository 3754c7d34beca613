#pragma once

#include "db/role.h"

#include <QKeySequence>
#include <QObject>

#include <functional>
#include <map>

class QAction;
class QWidget;

namespace gantry {

class Workspace;

struct CommandFacts {
    QString name; ///< Also the name of its icon, if it has one.
    QString text;
    QString shortText; ///< For the toolbar.
    QString tip;
    QList<QKeySequence> keys;
    std::function<bool()> enabled; ///< Always, if empty.
    std::function<void()> run;
};

/// Everything that the user can ask for, by name, so that menus, toolbars and panels offer the same actions. Each runs
/// inside the error boundary.
class Commands : public QObject {
public:
    Commands(QWidget& window, const Workspace& workspace);

    QAction& add(CommandFacts command);
    QAction& operator[](const QString& name) const;

    /// To a menu or toolbar. "-" is a separator, and "task-*" is all whose names start so, in the order they were
    /// added.
    void addTo(QWidget& holder, const QStringList& names) const;

    /// With a lesser role in the open project, these are disabled.
    void require(Role role, const QStringList& names);

    /// Asks each command again whether it is enabled.
    void update();

private:
    QWidget& m_window;
    const Workspace& m_workspace;
    std::map<QAction*, std::function<bool()>> m_conditions;
};

/// The commands that a right click offers wherever objects are picked.
QStringList selectionMenu();

} // namespace gantry
