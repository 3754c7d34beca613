#include "app/demo/layout.h"
#include "app/demo/parts.h"
#include "core/scene/shapes/site_shapes.h"

#include <cmath>

namespace gantry::demo {
namespace {

constexpr Vec2 fenceLow{-142, -65};
constexpr Vec2 fenceHigh{82, 142};
constexpr double halfRoad = 3.5;

Shape paving(const Vec2& from, const Vec2& to, Finish finish = Finish::Asphalt)
{
    return Shape(finish).box({from, 0}, {to, pavingTop});
}

void addExisting(const Group& group)
{
    group.add("Existing ground", Shape(Finish::Ground).box(plot.min, plot.max));
    group.add("Existing public road", paving({plot.min.x, -74.5}, {plot.max.x, -67.5}));
}

/// It stands where the containment will.
void addOldShed(const Group& group)
{
    constexpr double bay = 6;
    constexpr double half = 8;
    constexpr double eaves = 6;
    constexpr double ridge = 9;
    constexpr int bays = 5;
    constexpr double end = bays * bay / 2;
    const Pose site = placed({2, -2, 0}, 12);
    group.add("Old shed slab",
              Shape(Finish::DarkConcrete).box({-end - 1, -half - 1, 0}, {end + 1, half + 1, groundFloor}), site);
    for (const double degrees : {0.0, 180.0}) {
        const Pose side = site * turned(degrees);
        for (int index = 0; index < bays; ++index) {
            const Pose pose = side * placed({index * bay - end, 0, 0});
            group.addNext(
                "Old shed wall",
                Shape(Finish::Timber)
                    .box({0, half - 0.3, groundFloor}, {bay, half, eaves}, {{{1.5, 0, 2.8}, {bay - 1.5, 20, 4.4}}}),
                pose);
            const Vec3 drip(0, half + 0.8, eaves - 0.8 * (ridge - eaves) / half);
            group.addNext("Old shed roof",
                          Shape(Finish::Steel)
                              .prism({{0, 0, ridge}, drip, drip + Vec3(0, 0, 0.2), {0, 0, ridge + 0.2}}, {bay, 0, 0}),
                          pose);
        }
        group.addNext(
            "Old shed wall",
            Shape(Finish::Timber)
                .box({end - 0.3, 0.3 - half, groundFloor}, {end, half - 0.3, eaves}, {{{0, -2.5, 0}, {30, 2.5, 4.6}}})
                .prism({{end, -half, eaves}, {end, half, eaves}, {end, 0, ridge}}, {-0.3, 0, 0}),
            side);
    }
}

void addRoads(const Group& group)
{
    const double west = entranceX - halfRoad;
    const double east = entranceX + halfRoad;
    const auto road = [&](const Vec2& from, const Vec2& to) { group.addNext("Road section", paving(from, to)); };
    road({west, -67.5}, {east, -21});
    road({east, -63}, {79, -56});
    road({72, -56}, {79, 51});
    road({-139, 51}, {79, 58});
    road({-139, -24}, {-132, 51});
    road({-139, -31}, {west, -24});

    group.add("Hardstanding for the dome", Shape(Finish::Gravel).vessel({{22.5, 0}, {22.5, pavingTop}}, 48),
              placed({domeYard.x, domeYard.y, 0}));
    group.add("Hardstanding for the crawler crane", paving({38, -7}, {72, 27}, Finish::Gravel));

    group.addNext("Paving", paving({west, -21}, {east, auxiliaryCorner.y - 0.4}));
    group.addNext("Paving", paving({fuelCorner.x + 4 * bayWidth + 0.4, 31.5}, {20, 37}));
    group.addNext("Paving", paving({20, 31.5}, {26, 51}));
    group.addNext("Paving", paving({-132, -3}, {hallFrameX(hallBays) - 0.5, 3}));
    group.addNext("Paving", paving({-42.5, 58}, {-36.5, coolingTowerCentre.y - 1.5 * bayWidth - 0.4}));
}

void addFence(const Group& group)
{
    constexpr double pier = 0.5;
    const double gateWest = entranceX - halfRoad - pier;
    const double gateEast = entranceX + halfRoad + pier;
    const std::array<Vec2, 6> corners{{{gateEast, fenceLow.y},
                                       {fenceHigh.x, fenceLow.y},
                                       fenceHigh,
                                       {fenceLow.x, fenceHigh.y},
                                       fenceLow,
                                       {gateWest, fenceLow.y}}};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec3 from(corners[index], 0);
        const bool atGate = index == 0 || index + 1 == corners.size();
        group.addNext("Fence pier", Shape(Finish::Concrete).box({-pier, -pier, 0}, {pier, pier, atGate ? 5.4 : 3}),
                      placed(from));
        if (index + 1 == corners.size()) {
            break;
        }
        const Vec3 run = Vec3(corners[index + 1], 0) - from;
        const int panels = static_cast<int>(std::ceil(glm::length(run) / 16));
        const double length = (glm::length(run) - 2 * pier) / panels;
        const Pose line = placed(from, glm::degrees(std::atan2(run.y, run.x)));
        for (int panel = 0; panel < panels; ++panel) {
            group.addNext("Fence panel", fencePanel(length, 2.2, 0.24, 2.7),
                          line * placed({pier + panel * length, 0, 0}));
        }
    }

    const Pose gate = placed({entranceX, fenceLow.y, 0});
    group.add("Gate canopy", Shape(Finish::Navy).box({-5.2, -1.4, 5.4}, {5.2, 1.4, 6.1}), gate);
    Shape leaf = Shape(Finish::Navy)
                     .box({0.02, -0.05, 0.15}, {halfRoad, 0.05, 2.3},
                          {{{0.2, -1, 1}, {1.65, 1, 2.1}}, {{1.85, -1, 1}, {3.3, 1, 2.1}}});
    group.addNext("Gate door", leaf, gate);
    group.addNext("Gate door", leaf, gate * turned(180));
}

} // namespace

void addSiteWorks(const Group& model)
{
    addExisting(model.group("Existing site"));
    addOldShed(model.group("Old shed"));
    addRoads(model.group("Roads"));
    addFence(model.group("Fence and gate"));
}

} // namespace gantry::demo
