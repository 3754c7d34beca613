#pragma once

#include "app/render/cut_mesh.h"
#include "core/scene/scene.h"

namespace gantry {

/// An item of which only part, or nothing, is to be seen yet.
struct Growing {
    std::size_t item = 0;
    std::optional<CutPlane> plane; ///< In the mesh's own axes. None if nothing shows.

    bool operator==(const Growing&) const = default;
};

/// Finds how far the objects of the tasks that have a growth have come. A task's objects grow as one, across their
/// joint bounds where they are installed. Demolition takes them away in the opposite order.
class GrowingItems {
public:
    /// In order of item. Items that show whole are left out.
    std::vector<Growing> at(const Scene& scene);

private:
    struct Member {
        std::size_t item;
        double from; ///< Along the direction.
        double to;
    };

    struct Front {
        Period period;
        Vec3 direction{0};
        double from = std::numeric_limits<double>::infinity();
        double to = -std::numeric_limits<double>::infinity();
        std::vector<Member> members;
    };

    void gather(const Scene& scene);

    std::uint64_t m_version = 0;
    std::map<std::pair<TaskId, LinkKind>, Front> m_fronts;
};

} // namespace gantry
