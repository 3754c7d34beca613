#pragma once

#include "app/window/shell/shell.h"
#include "core/analysis/egress/egress_check.h"

#include <QWidget>

class QDoubleSpinBox;
class QLabel;

namespace gantry {

class EgressTable;
class EmptyHint;
class Viewport;
class WaySession;

/// Runs the check of egress, and shows in the view whatever is picked among its results.
class EgressPanel : public QWidget {
    Q_OBJECT

public:
    EgressPanel(const Shell& shell, Viewport& viewport, WaySession& session);

    /// Once the commands exist.
    void addButtons();

    void check(const WalkerSettings& body);
    EgressPointId currentPoint() const;

    /// Stops fading the plant round what blocks a way.
    void endHighlight();

private:
    void followProject(const Change& change);
    void refill();
    void showCurrent();
    void showSpell(const EgressSpell& spell);
    void showStatus();

    Shell m_shell;
    Viewport& m_viewport;
    WaySession& m_session;
    EgressTable* m_table;
    EmptyHint* m_hint;
    QLabel* m_status;
    QDoubleSpinBox* m_limit;
    std::shared_ptr<const EgressCheck> m_check;
    bool m_isStale = false;
    std::map<ObjectId, Colour> m_highlight;
};

} // namespace gantry
