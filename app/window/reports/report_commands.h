#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

class Viewport;

class ReportCommands : public QObject {
    Q_OBJECT

public:
    ReportCommands(const Shell& shell, const Viewport& viewport);

private:
    void askReport();
    void saveReport(bool fromThisView);

    Shell m_shell;
    const Viewport& m_viewport;
};

} // namespace gantry
