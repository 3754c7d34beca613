#pragma once

#include "core/analysis/planning/load_space.h"

namespace gantry::planning {

/// The project with a route saved in it, in which ways for that route are rehearsed.
class RouteTrial {
public:
    /// The route has the keys of its two ends. Throws as saveRoute does.
    RouteTrial(Scene scene, Solids solids, Route route);

    // With the keys that were last tried.
    const Scene& scene() const { return m_scene; }
    const Solids& solids() const { return m_solids; }
    const Route& route() const { return m_scene.project().at(m_id); }

    struct Verdict {
        enum class Kind {
            Passed,
            WhileWaiting, ///< Before or after the route, so no other would do better.
            InTraffic,    ///< At every pace, with something that passes.
            Failed,
        };
        Kind kind = Kind::Passed;
        ObjectId obstacle;
    };

    /// Tries the path at an even pace and, if it meets other traffic, with waits before and after.
    Verdict rehearse(Path path, double radiusMetres, double clearanceMetres, const Progress& progress);

private:
    void save(Route route);
    Verdict judge(double clearanceMetres, const Progress& progress) const;

    Scene m_scene;
    Solids m_solids;
    RouteId m_id;
};

} // namespace gantry::planning
