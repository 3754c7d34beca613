#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

class TransformSession;

/// The commands that edit the selection and need no click in the viewport.
class SceneCommands : public QObject {
    Q_OBJECT

public:
    SceneCommands(const Shell& shell, TransformSession& session);

private:
    void addGizmoCommands();
    void add(CommandFacts command);
    void drop();
    void duplicate();
    void askGroup();

    Shell m_shell;
    TransformSession& m_session;
};

} // namespace gantry
