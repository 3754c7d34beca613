#pragma once

#include "core/roam/scripted_walk.h"
#include "tests/support/site_builder.h"

namespace gantry {

/// A site with level ground at height 0, 40 m square about the origin.
class RoamSite : public SiteBuilder {
public:
    RoamSite() { addBox("Ground", {{-20, -20, -0.5}, {20, 20, 0}}); }

    /// Across the whole site, 3 m high and 0.2 m thick, with its near face at `x`.
    Added addWall(double x) { return addBox("Wall", {{x, -20, 0}, {x + 0.2, 20, 3}}); }

    /// Two triangles, facing one way.
    void addSheet(const Vec3& a, const Vec3& b, const Vec3& c, const Vec3& d)
    {
        const std::array corners{a, b, c, d};
        const CentredMesh sheet = centredMesh(corners, {{0, 1, 2}, {0, 2, 3}});
        addMesh("Sheet", sheet.mesh, {sheet.centre});
    }

    /// Climbs towards +X from `foot`, 1.2 m wide, to a landing 3 m long. Open treads are 4 cm thick.
    void addStairs(const Vec3& foot, int steps, double rise, double going, bool open)
    {
        for (int step = 1; step <= steps; ++step) {
            const Vec3 nose = foot + Vec3((step - 1) * going, -0.6, step * rise);
            addBox("Tread",
                   {{nose.x, nose.y, open ? nose.z - 0.04 : foot.z}, nose + Vec3(step == steps ? 3 : going, 1.2, 0)});
        }
    }

    /// Open treads round a post, anticlockwise from +X, each 20 degrees on and 0.2 m up.
    void addSpiral(const Vec3& post, int steps)
    {
        addBox("Post", {post - Vec3(0.1, 0.1, 0), post + Vec3(0.1, 0.1, 0.2 * steps + 1)});
        for (int step = 0; step < steps; ++step) {
            const Quat turn = turnAboutZ(glm::radians(20.0 * step));
            addMesh("Tread", boxMesh({1.3, 0.34, 0.04}), {post + turn * Vec3(0.75, 0, 0.2 * step + 0.18), turn});
        }
    }

    /// A car 2 m square about the origin, with its floor at 0 and landings towards +X. With `walls`, both the car and
    /// its shaft have them, and are open to the landings.
    Added addElevator(const std::vector<double>& stops, bool walls)
    {
        const Added floor = addBox("Car floor", {{-1, -1, -0.1}, {1, 1, 0}});
        Elevator elevator{.name = "Hoist", .objects = {floor.id()}, .stops = stops};
        if (walls) {
            for (const Box& part : {Box{{-1, -1, 0}, {-0.95, 1, 2.3}}, Box{{-1, -1, 0}, {1, -0.95, 2.3}},
                                    Box{{-1, 0.95, 0}, {1, 1, 2.3}}, Box{{-1, -1, 2.3}, {1, 1, 2.4}}}) {
                elevator.objects.push_back(addBox("Car side", part).id());
            }
            addBox("Shaft", {{-1.3, -1.3, 0}, {-1.1, 1.3, 20}});
            addBox("Shaft", {{-1.3, -1.3, 0}, {1.2, -1.1, 20}});
            addBox("Shaft", {{-1.3, 1.1, 0}, {1.2, 1.3, 20}});
        }
        for (const double stop : stops) {
            if (stop > 0) {
                addBox("Landing", {{1.03, -3, stop - 0.3}, {6, 3, stop}});
            }
        }
        project().put(std::move(elevator));
        return floor;
    }

    WalkResult walk(const WalkScript& script) { return runWalk(Scene(project()), script); }
};

} // namespace gantry
