#pragma once

#include "app/window/shell/shell.h"
#include "core/analysis/planning/route_plan.h"

class QLineEdit;

namespace gantry {

class FormDialog;
class RouteSession;
class Viewport;

/// Asks where a load starts, searches for its route in the background, and saves it or says why there is none.
class RouteFinder : public QObject {
    Q_OBJECT

public:
    RouteFinder(const Shell& shell, Viewport& viewport, RouteSession& session);

    /// The route has its objects, and perhaps more.
    void ask(Route route);

private:
    QLineEdit& addStart(FormDialog& form);
    void search(const PlanQuery& query);
    void explain(const RoutePlan& plan, const Project& project);

    Shell m_shell;
    Viewport& m_viewport;
    RouteSession& m_session;
    PlanQuery m_last; ///< So that a search that fails can be tried again with one thing changed.
};

} // namespace gantry
