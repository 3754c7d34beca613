#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

/// History, users, copies and upkeep.
class TeamCommands : public QObject {
    Q_OBJECT

public:
    explicit TeamCommands(const Shell& shell);

private:
    void showHistory();
    void askCopyToFile();
    void copyTo(const std::string& location);
    void verify();
    void askCompact();

    Shell m_shell;
};

} // namespace gantry
