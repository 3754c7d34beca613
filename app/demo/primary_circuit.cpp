#include "app/demo/layout.h"
#include "app/demo/parts.h"

#include <fmt/format.h>

namespace gantry::demo {
namespace {

constexpr int loops = 4;
constexpr double legHeight = 11.8;
constexpr double legRadius = 0.45;
constexpr double nozzleEnd = 3.3;
constexpr double flangeTop = 14.4;

// Where the first loop's steam generator and pump stand. Each further loop is a quarter turn on.
constexpr double loopRadius = 10.5;
constexpr double hotDegrees = 30;
constexpr double coldDegrees = 60;

constexpr double generatorRadius = 1.8;
constexpr double generatorBottom = 10.2;
constexpr double generatorTop = 32.4;
constexpr double pumpRadius = 1.15;
constexpr double pumpBottom = 10.6;

void addReactor(const Group& group)
{
    Shape vessel(Finish::Stainless);
    vessel.vessel({{0, 3.3}, {1.3, 3.6}, {2, 4.3}, {2.3, 5.3}, {2.3, 13.6}, {2.65, 13.8}, {2.65, flangeTop}}, 24);
    vessel.paint(Finish::Steel).ring({2.1, 2.35}, {basematTop, 5.3}, {12});
    vessel.paint(Finish::Stainless);
    for (int loop = 0; loop < loops; ++loop) {
        for (const double degrees : {hotDegrees + 90 * loop, coldDegrees + 90 * loop}) {
            vessel.pipe({polar(2.3, degrees, legHeight), polar(nozzleEnd, degrees, legHeight)}, 0.6);
        }
    }
    group.add("Reactor vessel", vessel);
    group.add(
        "Reactor head",
        Shape(Finish::Stainless).vessel({{2.65, flangeTop}, {2.65, 15.1}, {2.2, 15.1}, {1.9, 15.9}, {1.4, 16.4}}, 24));

    Shape drives(Finish::DarkSteel);
    for (int column = -1; column <= 1; ++column) {
        for (int row = -1; row <= 1; ++row) {
            drives.vessel({{0.2, 16.4}, {0.2, 20.4}}, 6, placed({0.8 * column, 0.8 * row, 0}));
        }
    }
    group.add("Reactor control rod drives", drives.paint(Finish::Blue).vessel({{1.6, 20.4}, {1.6, 20.9}}, 12));
}

/// Four legs on the basemat, `spread` from the axis each way.
Shape legs(double spread, double width, double top)
{
    Shape shape(Finish::Steel);
    for (const double x : {-spread, spread}) {
        for (const double y : {-spread, spread}) {
            shape.box({x - width / 2, y - width / 2, basematTop}, {x + width / 2, y + width / 2, top});
        }
    }
    return shape;
}

Shape steamGenerator()
{
    return Shape(Finish::Stainless)
        .vessel({{1.1, generatorBottom},
                 {generatorRadius, 11.1},
                 {generatorRadius, 23},
                 {2.3, 25},
                 {2.3, 30},
                 {2, 31},
                 {1.2, 31.8},
                 {0.55, 32},
                 {0.55, generatorTop}},
                24);
}

Shape coolantPump()
{
    return Shape(Finish::Stainless)
        .vessel({{pumpRadius, pumpBottom}, {pumpRadius, 12.7}, {0.7, 13.3}, {0.7, 14.6}}, 12)
        .paint(Finish::Blue)
        .vessel({{1.05, 14.6}, {1.05, 18.2}, {1.25, 18.2}, {1.25, 19}, {0.6, 19.4}}, 12);
}

void addLoop(const Group& model, int loop)
{
    const std::string name = fmt::format("Loop {}", loop + 1);
    const Group group = model.group(name);
    const Pose turn = turned(90 * loop);
    const Vec3 generator = polar(loopRadius, hotDegrees);
    const Vec3 pump = polar(loopRadius, coldDegrees);
    constexpr double crossoverDegrees = 135;

    group.add(
        name + " generator support",
        legs(1, 0.45, generatorBottom - 0.5).box({-1.3, -1.3, generatorBottom - 0.5}, {1.3, 1.3, generatorBottom}),
        turn * placed(generator, crossoverDegrees));
    group.add(name + " pump support", legs(0.7, 0.3, pumpBottom), turn * placed(pump, crossoverDegrees));
    group.add(fmt::format("Steam generator {}", loop + 1), steamGenerator(), turn * placed(generator));
    group.add(fmt::format("Coolant pump {}", loop + 1), coolantPump(), turn * placed(pump));

    const auto straightLeg = [](double degrees, double to) {
        return Shape(Finish::White)
            .pipe({polar(nozzleEnd, degrees, legHeight), polar(to, degrees, legHeight)}, legRadius);
    };
    group.add(name + " hot leg", straightLeg(hotDegrees, loopRadius - generatorRadius), turn);
    group.add(name + " cold leg", straightLeg(coldDegrees, loopRadius - pumpRadius), turn);
    constexpr double trough = 7.6;
    group.add(name + " crossover leg",
              Shape(Finish::White)
                  .pipe({generator + polar(generatorRadius, crossoverDegrees, legHeight),
                         generator + polar(2.9, crossoverDegrees, legHeight),
                         generator + polar(2.9, crossoverDegrees, trough), pump + Vec3(0, 0, trough),
                         pump + Vec3(0, 0, pumpBottom)},
                        legRadius, 8, 0.7),
              turn);

    const Vec3 outlet = turn.toWorld(generator);
    const double lane = steamLanes[static_cast<std::size_t>(loop)];
    constexpr double crest = 34.2;
    constexpr double drop = -17;
    group.add(fmt::format("Main steam line {} inside", loop + 1),
              Shape(Finish::White)
                  .pipe({{outlet.x, outlet.y, generatorTop},
                         {outlet.x, outlet.y, crest},
                         {outlet.x, lane, crest},
                         {drop, lane, crest},
                         {drop, lane, steamHeight},
                         {steamLinesLeaveContainmentAt, lane, steamHeight}},
                        steamRadius, 8, 0.8));

    group.addNext(
        "Accumulator",
        Shape(Finish::Cladding).vessel({{1.2, 0}, {1.2, 0.6}, {1.45, 1.2}, {1.45, 5.4}, {1, 6.2}, {0, 6.6}}, 12),
        turn * placed(polar(17.6, 45, operatingFloor)));
}

void addPressuriser(const Group& group)
{
    constexpr double radius = 1.3;
    const Vec3 foot(0, 11.5, operatingFloor);
    group.add("Pressuriser vessel",
              Shape(Finish::Stainless)
                  .vessel({{1.5, 0}, {radius, 1}, {radius, 11.6}, {1.05, 12.4}, {0.5, 12.9}, {0, 13}}, 16),
              placed(foot));
    constexpr double height = 18.2;
    const Vec3 tee = polar(7.3, hotDegrees + 90);
    group.add("Pressuriser surge line", Shape(Finish::White)
                                            .pipe({{0, foot.y - radius, height},
                                                   {0, tee.y, height},
                                                   {tee.x, tee.y, height},
                                                   {tee.x, tee.y, legHeight + legRadius}},
                                                  0.17, 8, 0.4));
}

/// It lies north to south on two saddles, between two of the wells in the operating floor.
void addLetdownCooler(const Group& group)
{
    constexpr double radius = 0.7;
    constexpr double saddle = 0.3;
    constexpr double half = 3.8;
    const Pose lying{{0, 0, saddle + radius}, glm::angleAxis(glm::radians(90.0), Vec3(1, 0, 0))};
    Shape cooler(Finish::Stainless);
    cooler.vessel({{0.3, -half}, {radius, 0.4 - half}, {radius, half - 0.4}, {0.3, half}}, 16, lying)
        .paint(Finish::Steel);
    for (const double y : {-2.2, 1.8}) {
        cooler.box({-0.5, y, 0}, {0.5, y + 0.4, saddle});
    }
    group.add("Letdown cooler", cooler.box({-0.1, -1.8, 0}, {0.1, 1.8, 0.1}), placed({0.45, -10.7, operatingFloor}));
}

} // namespace

void addPrimaryCircuit(const Group& model)
{
    addReactor(model.group("Reactor"));
    for (int loop = 0; loop < loops; ++loop) {
        addLoop(model, loop);
    }
    addPressuriser(model.group("Pressuriser"));
    addLetdownCooler(model);
}

} // namespace gantry::demo
