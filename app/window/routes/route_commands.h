#pragma once

#include "app/window/shell/shell.h"
#include "core/scene/simple_routes.h"

namespace gantry {

class RouteSession;
class Viewport;

/// The commands that make, change and remove routes.
class RouteCommands : public QObject {
    Q_OBJECT

public:
    RouteCommands(const Shell& shell, Viewport& viewport, RouteSession& session);

private:
    void addMakers(Viewport& viewport);
    void addEditors();
    Route routeOfSelection() const;
    void make(SimpleMove move);
    void importKeys();
    void exportKeys();
    void editSettings();

    Shell m_shell;
    RouteSession& m_session;
};

} // namespace gantry
