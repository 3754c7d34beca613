#include "app/demo/steelwork.h"

#include <cmath>

namespace gantry::demo {
namespace {

constexpr double railHeight = 1.1;
constexpr int risers = 12;
constexpr double going = 0.28;
constexpr double flightRun = (risers - 1) * going;

/// Climbs along +X from the origin, which is the middle of its foot.
Shape flight(double flightRise)
{
    constexpr double halfWidth = 0.8;
    constexpr double stringer = 0.08;
    Shape shape(Finish::Steel);
    for (int tread = 1; tread < risers; ++tread) {
        const double top = tread * flightRise / risers;
        shape.box({(tread - 1) * going, stringer - halfWidth, top - 0.05}, {tread * going, halfWidth - stringer, top});
    }
    for (const double side : {-halfWidth, halfWidth - stringer}) {
        shape.paint(Finish::Navy)
            .prism({{0, side, 0}, {flightRun, side, flightRise - 0.3}, {flightRun, side, flightRise}, {0, side, 0.3}},
                   {0, stringer, 0});
        const Vec3 foot(0.1, side + stringer / 2, 0.3);
        const Vec3 head(flightRun - 0.1, foot.y, flightRise - 0.1);
        const Vec3 up(0, 0, 0.9);
        shape.paint(Finish::White).strut(foot, foot + up, 0.05).strut(head, head + up, 0.05);
        shape.strut(foot + up, head + up, 0.05);
    }
    return shape;
}

} // namespace

Shape railing(const std::vector<Vec3>& path)
{
    constexpr double widestSpan = 2.6;
    const Vec3 up(0, 0, railHeight);
    Shape shape(Finish::White);
    for (std::size_t leg = 0; leg + 1 < path.size(); ++leg) {
        const Vec3& from = path[leg];
        const Vec3& to = path[leg + 1];
        const int spans = static_cast<int>(std::ceil(glm::distance(from, to) / widestSpan));
        for (int post = 0; post < spans; ++post) {
            const Vec3 foot = glm::mix(from, to, static_cast<double>(post) / spans);
            shape.strut(foot, foot + up, 0.07);
        }
        shape.strut(from + up, to + up, 0.07).strut(from + up / 2.0, to + up / 2.0, 0.05);
    }
    if (glm::distance(path.front(), path.back()) > 0.01) {
        shape.strut(path.back(), path.back() + up, 0.07);
    }
    return shape;
}

void addStairStorey(const Group& group, const std::string& stem, const Pose& floor, double height)
{
    const double flightRise = height / 2;
    const double turnAt = stairWell.max.x - flightRun;
    const Vec3 back(stairWell.min.x + 0.1, stairWell.max.y - 0.1, flightRise);
    Shape landing(Finish::Steel);
    landing.box({stairWell.min.x, stairWell.min.y, flightRise - 0.2}, {turnAt, stairWell.max.y, flightRise});
    landing.add(
        railing({{turnAt - 0.1, back.y, back.z}, back, {back.x, -back.y, back.z}, {turnAt - 0.1, -back.y, back.z}}));

    group.addNext(stem + " flight", flight(flightRise), floor * placed({stairWell.max.x, 0.9, 0}, 180));
    group.addNext(stem + " landing", landing, floor);
    group.addNext(stem + " flight", flight(flightRise), floor * placed({turnAt, -0.9, flightRise}));
}

void addStairTower(const Group& group, const std::string& stem, const Pose& floor, int storeys)
{
    constexpr double end = 3;
    const double side = stairWell.max.y;
    for (int storey = 0; storey < storeys; ++storey) {
        const Pose level = floor * placed({0, 0, storey * storeyHeight});
        addStairStorey(group, stem, level);

        Shape landing(Finish::Steel);
        landing.box({stairWell.max.x, -side, storeyHeight - 0.2}, {end, side, storeyHeight});
        const auto edge = [&](double x, double y) { return Vec3(x, y * (side - 0.1), storeyHeight); };
        const double near = stairWell.max.x + 0.1;
        if (storey + 1 < storeys) {
            landing.add(railing({edge(near, -1), edge(end - 0.1, -1), edge(end - 0.1, 1), edge(near, 1)}));
        } else {
            landing.add(railing({edge(near, -1), edge(end - 0.1, -1)}));
            landing.add(railing({edge(near, 0), edge(near, 1), edge(end - 0.1, 1)}));
        }
        group.addNext(stem + " landing", landing, level);
    }
    for (const double x : {stairWell.min.x, end - 0.25}) {
        for (const double y : {-side - 0.25, side}) {
            const Vec3 top(x + 0.25, y + 0.25, storeys * storeyHeight);
            group.addNext(stem + " post", Shape(Finish::Steel).box({x, y, 0}, top), floor);
        }
    }
}

Shape scaffoldTower()
{
    constexpr double height = 3.6;
    return lattice(height, 2, 2, 2, 0.1, Finish::Steel)
        .paint(Finish::Timber)
        .box({-1.05, -1.05, height}, {1.05, 1.05, height + 0.1});
}

} // namespace gantry::demo
