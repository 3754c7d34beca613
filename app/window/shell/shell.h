#pragma once

#include "app/window/shell/commands.h"
#include "app/window/shell/form_basis.h"
#include "app/window/shell/jobs.h"
#include "app/window/shell/workspace.h"

namespace gantry {

/// What the main window lends to each panel and each group of commands.
struct Shell {
    QWidget& window;
    Workspace& workspace;
    Jobs& jobs;
    Commands& commands;

    /// Commits the edit in the background, since a write may wait for a server or for another writer. Called from
    /// a form, it is refused if someone else has changed one of its records since the form was shown.
    void commit(Edit edit) const;

    /// For CommandFacts::enabled.
    std::function<bool()> withProject() const;
    std::function<bool()> withObjects() const;
    std::function<bool()> withSchedule() const;
    std::function<bool()> withSelection() const;
};

} // namespace gantry
