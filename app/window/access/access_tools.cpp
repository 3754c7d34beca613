#include "app/window/access/access_tools.h"

#include "app/window/access/access_panel.h"
#include "app/window/access/access_session.h"
#include "app/window/access/access_text.h"
#include "app/window/shell/docks.h"
#include "app/window/tasks/task_panel.h"

#include <QAction>

namespace gantry {

void addAccessTools(const Shell& shell, Docks& docks, TaskPanel& tasks)
{
    auto* session = new AccessSession(shell, &tasks);
    shell.commands.add({.name = "access-list",
                        .text = AccessPanel::tr("&Access Windows"),
                        .shortText = AccessPanel::tr("Access"),
                        .tip = AccessPanel::tr("List until when each load can get in, least float first"),
                        .enabled = shell.withSchedule(),
                        .run = [&docks] { docks.bringUp("access"); }});
    QAction& follow =
        shell.commands.add({.name = "access-follow",
                            .text = AccessPanel::tr("Keep Access Windows &Up to Date"),
                            .tip = AccessPanel::tr("Work them out after every change, and draw them on the chart"),
                            .run = [session] { session->setOn(!session->isOn()); }});
    follow.setCheckable(true);
    follow.setChecked(true);
    docks.add({.name = "access", .title = AccessPanel::tr("Access"), .shownAtFirst = false},
              new AccessPanel(shell, *session));
    QObject::connect(session, &AccessSession::changed, &tasks, [session, &tasks] {
        tasks.setAccessBars(AccessText::bars(session->project(), session->results()));
    });
}

} // namespace gantry
