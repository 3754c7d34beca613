#include "app/window/team/permissions.h"

namespace gantry {

void requireRoles(Commands& commands)
{
    commands.require(Role::Planner, {"import",           "link",
                                     "unlink",           "link-pattern",
                                     "link-rule",        "task-add",
                                     "task-add-under",   "task-edit",
                                     "task-remove",      "task-reschedule",
                                     "route-lower",      "route-slide",
                                     "route-lift",       "route-import",
                                     "route-settings",   "route-add-key",
                                     "route-remove-key", "route-pace",
                                     "route-delete",     "clash-new",
                                     "clash-edit",       "clash-delete",
                                     "clash-save",       "rehearse-new",
                                     "rehearse-edit",    "rehearse-delete",
                                     "rehearse-save",    "roam-record"});
    commands.require(Role::Admin, {"move", "set-property", "delete", "model-list", "link-existing", "link-not-existing",
                                   "roam-doors", "roam-elevator", "crane-add", "crane-change", "crane-remove"});
    commands.require(Role::Owner, {"compact"});
}

} // namespace gantry
