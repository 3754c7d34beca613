#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

/// Linking objects to tasks: by hand, by pattern and by rule.
class LinkCommands : public QObject {
    Q_OBJECT

public:
    explicit LinkCommands(const Shell& shell);

private:
    void askLink(bool byPattern);
    void unlinkSelection();
    void markSelection(bool existing);

    Shell m_shell;
};

} // namespace gantry
