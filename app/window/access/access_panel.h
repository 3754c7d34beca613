#pragma once

#include "app/window/shell/shell.h"

#include <QWidget>

class QLabel;
class QTreeWidget;

namespace gantry {

class AccessSession;
class EmptyHint;
struct RouteAccess;

/// Lists the routed loads with the least float first, each with its windows under it.
class AccessPanel : public QWidget {
    Q_OBJECT

public:
    AccessPanel(const Shell& shell, const AccessSession& session);

private:
    void list();
    const RouteAccess* chosen() const;
    void showChosen();
    void showLimit();

    Shell m_shell;
    const AccessSession& m_session;
    QTreeWidget* m_loads;
    QLabel* m_facts;
    EmptyHint* m_hint;
};

} // namespace gantry
