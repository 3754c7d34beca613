#include "app/demo/layout.h"
#include "app/demo/parts.h"
#include "core/scene/shapes/site_shapes.h"

namespace gantry::demo {
namespace {

void addCabins(const Group& group)
{
    for (const double x : {-21.0, -11.5, -2.0, 7.5}) {
        for (const Vec3& place : {Vec3(x, -51, 0), Vec3(x, -44, 0), Vec3(x, -44, 2.8)}) {
            group.addNext("Site cabin", cabin({9.1, 3.1, 2.8}), placed(place));
        }
    }
}

Shape mixerTruck()
{
    return truckChassis({8, 2.5, 3})
        .paint(Finish::White)
        .vessel({{0.5, -4}, {1.2, -1.6}, {1.2, 0.6}, {0.8, 1.8}}, 8, lyingAt({0, 0, 2.4}));
}

void addBatchingPlant(const Group& group)
{
    Shape silo(Finish::White);
    silo.vessel({{0.4, 2.5}, {2.1, 5.5}, {2.1, 16}, {0, 16.8}}, 12).paint(Finish::Steel);
    for (int leg = 0; leg < 4; ++leg) {
        silo.strut(polar(1.9, 90 * leg), polar(1.9, 90 * leg, 5.6), 0.4);
    }
    for (const double y : {68.0, 73.0, 78.0}) {
        group.addNext("Batching plant silo", silo, placed({76, y, 0}));
    }
    Shape mixer(Finish::Cladding);
    mixer.box({65, 67, 0}, {72, 75, 10}, {{{60, 68.5, 0}, {70, 73.5, 4.6}}})
        .paint(Finish::Navy)
        .box({64.8, 66.8, 10}, {72.2, 75.2, 10.5});
    mixer.paint(Finish::Steel).prism({{68, 75, 8}, {68, 92, 0}, {68, 92, 0.8}, {68, 75, 8.8}}, {1.4, 0, 0});
    group.add("Batching plant mixer", mixer);
    for (const Vec3& heap : {Vec3(70, 99, 0), Vec3(72, 112, 0), Vec3(68, 125, 0)}) {
        group.addNext("Batching plant stockpile", Shape(Finish::Gravel).vessel({{6, 0}, {1, 3.6}, {0, 3.9}}, 12),
                      placed(heap));
    }
    group.addNext("Batching plant truck", mixerTruck(), placed({59, 65, 0}, 235));
    group.addNext("Batching plant truck", mixerTruck(), placed({19, -37, 0}, 75));
    group.addNext("Batching plant truck", mixerTruck(), placed({-5, -37, 0}, 5));
}

/// On the ground that the transformers and tanks take later.
void addLaydown(const Group& group)
{
    Shape beams(Finish::Steel);
    Shape pipes(Finish::Stainless);
    for (const double y : {-1.2, 0.0, 1.2}) {
        beams.box({-6, y - 0.4, 0}, {6, y + 0.4, 0.9});
        pipes.pipe({{-6, y, 0.55}, {6, y, 0.55}}, 0.55);
    }
    for (const double x : {-122.0, -106.0, -90.0, -74.0}) {
        group.addNext("Laydown stock", beams, placed({x, -39, 0}));
        group.addNext("Laydown stock", x < -100 ? beams : pipes, placed({x, -46, 0}));
        group.addNext("Laydown container",
                      Shape(x < -100 ? Finish::Navy : Finish::Blue).box({-6, -1.2, 0}, {6, 1.2, 2.6}),
                      placed({x, -58, 0}));
    }
}

Shape car(Finish paintwork)
{
    Shape shape(Finish::DarkSteel);
    shape.box({-0.85, -1.7, 0}, {0.85, 1.7, 0.3}).paint(paintwork).box({-0.9, -2.2, 0.3}, {0.9, 2.2, 0.95});
    return shape.paint(Finish::Glass)
        .prism({{-0.8, -1.9, 0.95}, {-0.8, 1.1, 0.95}, {-0.8, 0.4, 1.5}, {-0.8, -1.4, 1.5}}, {1.6, 0, 0});
}

/// It takes the place of the cabins.
void addCarPark(const Group& group)
{
    group.add("Car park paving", Shape(Finish::Asphalt).box({-26, -56, 0}, {14, -41, pavingTop}));
    constexpr std::array paintwork{Finish::White, Finish::Navy, Finish::Stainless};
    for (const int space : {0, 1, 2, 4, 5, 7, 10, 11}) {
        group.addNext("Car park car", car(paintwork[static_cast<std::size_t>(space) % paintwork.size()]),
                      placed({-23.5 + 3 * space, -44.5, pavingTop}));
    }
}

} // namespace

void addSiteFacilities(const Group& model)
{
    addCabins(model.group("Site cabins"));
    addBatchingPlant(model.group("Batching plant"));
    addLaydown(model.group("Laydown"));
    addCarPark(model.group("Car park"));
}

} // namespace gantry::demo
