#include "core/scene/dropping.h"

#include "core/collision/moving/first_contact.h"
#include "core/collision/pair/solid_world.h"
#include "core/project/installed_bounds.h"

#include <cmath>

namespace gantry {
namespace {

/// The overlap at which a fall counts as stopped. The objects are then lifted by as much.
constexpr double landingMetres = 0.001;

/// A metre a second, through the installed place at time 0.
class Fall : public Motion {
public:
    Fall(double from, double until) : m_from(from), m_until(until) {}

    std::vector<double> breaks() const override { return {m_from, m_until}; }
    Pose poseAt(double seconds) const override { return {{0, 0, -std::clamp(seconds, m_from, m_until)}}; }
    MotionBounds boundsOver(double /*from*/, double /*until*/) const override { return {}; }

private:
    double m_from;
    double m_until;
};

/// As against something that only passes through the object, as a pipe does through a wall.
bool mayBeGroundOf(const Box& ground, const Box& object)
{
    return ground.min.z < object.min.z - landingMetres ||
           (ground.min.x <= object.min.x && ground.min.y <= object.min.y && ground.max.x >= object.max.x &&
            ground.max.y >= object.max.y);
}

} // namespace

std::optional<double> dropMetres(const Scene& scene, const Solids& solids, std::span<const ObjectId> objects,
                                 const Progress& progress)
{
    const Box all = installedBounds(scene.project(), objects);
    if (all.empty()) {
        return std::nullopt;
    }
    const double lifted = -all.size().z / 2;
    const double endless = all.max.z - scene.bounds().min.z + 1;
    const auto fall = std::make_shared<const Fall>(lifted, endless);
    const SolidWorld world(solids.world());
    const BodyFilter others{Solids::solidLayer | Solids::doorLayer, [&](std::size_t body) {
                                return !std::ranges::binary_search(objects, solids.objectOf(body));
                            }};
    const auto topOf = [&](std::size_t body) { return solids.world().bodies()[body].bounds.max.z; };

    double least = endless;
    for (std::size_t index = 0; index < objects.size(); ++index) {
        progress.report("Looking for the surface below",
                        static_cast<double>(index) / static_cast<double>(objects.size()));
        const std::size_t item = scene.itemOf(objects[index]).value();
        const Ride ride{fall, scene.items()[item].object->pose};
        const Box bounds = boundsOf(*scene.items()[item].mesh, ride.mount);
        std::vector<std::size_t> below =
            solids.world().bodiesIn({bounds.min - Vec3(0, 0, std::max(least, 0.0)), bounds.max}, others);
        std::ranges::sort(below, std::greater(), topOf);
        for (const std::size_t body : below) {
            if (bounds.min.z - topOf(body) >= least) {
                break;
            }
            const Ride rest{nullptr, world.placed(body).pose};
            const auto landing = [&](double from) {
                const auto contact = firstContact({world.placed(item).solid, ride}, {world.placed(body).solid, rest},
                                                  from, std::max(least, 0.0), landingMetres, progress);
                return contact ? contact->seconds : endless;
            };
            const double plain = landing(0);
            if (plain > 0) {
                least = std::min(least, plain);
            } else if (mayBeGroundOf(solids.world().bodies()[body].bounds, bounds)) {
                const double metres = landing(lifted);
                least = metres > lifted ? std::min(least, metres) : least;
            }
        }
    }
    return least < endless ? std::optional(std::round((least - landingMetres) * 1e4) / 1e4 + 0.0) : std::nullopt;
}

} // namespace gantry
