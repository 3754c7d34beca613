#include "app/window/clashes/panel_wording.h"

namespace gantry {

PanelWording PanelWording::ofClashes()
{
    return {.prefix = "clash-",
            .rowsName = "clashes",
            .title = tr("Clashes"),
            .run = tr("&Find Clashes"),
            .runTip = tr("Run the chosen clash test"),
            .newTest = tr("&New Test…"),
            .editTest = tr("&Edit or Rename Test…"),
            .deleteTest = tr("&Delete Test"),
            .saveTest = tr("&Save as Test…"),
            .cancel = tr("&Cancel Run"),
            .running = tr("Looking for clashes. You can go on working."),
            .foundNothing = tr("No clashes. To find near misses too, give a test a clearance."),
            .notRun =
                tr("Check every object against every other, on every date. This changes nothing in the project.")};
}

PanelWording PanelWording::ofRehearsal()
{
    return {.prefix = "rehearse-",
            .rowsName = "rehearsal",
            .title = tr("Rehearsal"),
            .run = tr("&Rehearse"),
            .runTip = tr("Move every load and crane through the build, and check the sequence"),
            .newTest = tr("&New Rehearsal…"),
            .editTest = tr("&Edit or Rename Rehearsal…"),
            .deleteTest = tr("&Delete Rehearsal"),
            .saveTest = tr("S&ave Rehearsal…"),
            .cancel = tr("Cancel Rehearsal"),
            .running = tr("Rehearsing. You can go on working."),
            .foundNothing = tr("No collisions, and no faults of cranes or sequence. To find near misses too, give a "
                               "rehearsal a clearance."),
            .notRun = tr("Move every load and crane through the build, and check the sequence. This changes nothing in "
                         "the project.")};
}

} // namespace gantry
