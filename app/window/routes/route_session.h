#pragma once

#include "app/window/shell/shell.h"
#include "core/scene/route_motion.h"

namespace gantry {

/// The route and the key being worked on, which the Routes panel and the handles in the 3D view share.
class RouteSession : public QObject {
    Q_OBJECT

public:
    RouteSession(const Shell& shell, QObject* parent);

    /// With the key as it is being dragged. None if no route is chosen.
    const std::optional<RouteMotion>& motion() const { return m_motion; }
    std::size_t key() const { return m_key; }
    bool mayEdit() const { return m_shell.workspace.may(Role::Planner); }
    SiteTime timeOf(const RouteKey& key) const;

    /// These go to the key's instant.
    void choose(RouteId route);
    void chooseKey(std::size_t key);

    /// Shows the load at a changed key without saving it.
    void tryKey(const RouteKey& key);
    void dropTrial();

    /// Each is one step to undo. They throw at once if the route would make no sense.
    void saveKey(std::size_t index, const RouteKey& key);
    void addKey();
    void removeKey();
    void paceEvenly();
    void removeRoute();

    /// Saves the route that `make` gives for the latest project, in the background, and chooses it.
    void save(std::function<Route(const Project&)> make, bool isAllNew = false);

signals:
    void changed();

    /// A route that was not there before, or that is all new, has been saved and chosen.
    void added();

private:
    void reload();
    void saveKeys(std::vector<RouteKey> keys, std::size_t chosen);

    Shell m_shell;
    RouteId m_route;
    std::size_t m_key = 0;
    std::optional<RouteMotion> m_motion;
    std::vector<ObjectId> m_displaced;
};

} // namespace gantry
