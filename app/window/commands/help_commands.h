#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

/// The list of mouse gestures and keys, and the version.
class HelpCommands : public QObject {
    Q_OBJECT

public:
    explicit HelpCommands(const Shell& shell);

private:
    void showKeys();
    void showAbout();

    Shell m_shell;
};

} // namespace gantry
