#pragma once

#include "app/window/shell/shell.h"
#include "core/analysis/rehearsal.h"

#include <QWidget>

class QLabel;
class QTableView;
class QToolBar;
class QTreeWidget;

namespace gantry {

class EmptyHint;
class RouteOverlay;
class RouteSession;
class Viewport;

/// Lists the routes, and the keys of the chosen one.
class RoutePanel : public QWidget {
    Q_OBJECT

public:
    RoutePanel(const Shell& shell, Viewport& viewport);

    /// The route is drawn in the 3D view only while the panel is in sight.
    void setInSight(bool inSight);

    /// From the latest rehearsal. None while that is out of date.
    void setGaps(const std::vector<RouteGap>& gaps);

signals:
    void wanted();
    void playWanted(const gantry::Period& period);

    /// The least gap, dressed as a finding.
    void gapWanted(const gantry::Finding& gap);

private:
    QToolBar* makeToolbar();
    void arrangeLists();
    void listRoutes();
    void showChosen();
    QString facts() const;
    const RouteGap* gapOf(RouteId route) const;
    void showGap();

    Shell m_shell;
    RouteSession* m_session;
    RouteOverlay* m_overlay;
    QTreeWidget* m_routes;
    QTableView* m_keys;
    QLabel* m_facts;
    EmptyHint* m_hint;
    std::vector<RouteGap> m_gaps;
    bool m_following = false; ///< The lists are being set from the session, and not by the user.
};

} // namespace gantry
