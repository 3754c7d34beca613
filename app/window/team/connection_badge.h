#pragma once

#include "app/document/watcher.h"
#include "app/window/shell/shell.h"

#include <QLabel>

namespace gantry {

/// Watches the open project for colleagues' changes, and says in the status bar who one is there, or that it is lost.
class ConnectionBadge : public QLabel {
    Q_OBJECT

public:
    explicit ConnectionBadge(const Shell& shell);

private:
    void watch();
    void showState(const std::optional<QString>& loss);

    Shell m_shell;
    std::unique_ptr<Watcher> m_watcher;
};

} // namespace gantry
