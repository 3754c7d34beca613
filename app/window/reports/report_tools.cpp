#include "app/window/reports/report_tools.h"

#include "app/window/reports/report_commands.h"

namespace gantry {

void addReportTools(const Shell& shell, Viewport& viewport, Docks& /*docks*/)
{
    new ReportCommands(shell, viewport);
}

} // namespace gantry
