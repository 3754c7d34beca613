#include "core/scene/shapes/site_shapes.h"

namespace gantry::shapes {

Shape cabin(const Vec3& size)
{
    constexpr double windowPitch = 2.7;
    constexpr double windowWidth = 1.8;
    const Vec2 roof = Vec2(size) / 2.0;
    const Vec2 wall = roof - 0.05;
    const double eaves = size.z - 0.2;
    Shape shape(Finish::White);
    shape.box({-wall, 0}, {wall, eaves}).paint(Finish::Navy).box({-roof, eaves}, {roof, size.z}).paint(Finish::Glass);
    const int windows = static_cast<int>(2 * wall.x / windowPitch);
    for (int window = 0; window < windows; ++window) {
        const double x = (window - (windows - 1) / 2.0) * windowPitch - windowWidth / 2;
        shape.box({x, -wall.y - 0.04, 1.1}, {x + windowWidth, wall.y + 0.04, 2.1});
    }
    return shape;
}

Shape scaffoldLift(double length, double width, double height, double tube)
{
    const double end = length / 2 - tube;
    const double outer = width - tube;
    const double deck = height - 0.1;
    Shape shape(Finish::Timber);
    shape.box({0, -length / 2, deck}, {width, length / 2, height}).paint(Finish::Steel);
    for (const double y : {-end, 0.0, end}) {
        for (const double x : {tube, outer}) {
            shape.strut({x, y, 0}, {x, y, deck}, tube);
        }
    }
    shape.strut({outer, -end, 1.1}, {outer, end, 1.1}, tube);
    return shape.strut({outer, -end, tube}, {outer, end, deck - tube}, tube);
}

Shape fencePanel(double length, double height, double postWidth, double postHeight)
{
    return Shape(Finish::Steel)
        .box({0, -postWidth / 2, 0}, {postWidth, postWidth / 2, postHeight})
        .paint(Finish::Cladding)
        .box({postWidth, -postWidth / 6, 0}, {length, postWidth / 6, height});
}

Shape truckChassis(const Vec3& size)
{
    const double front = size.x / 2;
    const double side = size.y / 2;
    Shape shape(Finish::DarkSteel);
    for (const double x : {1 - front, 2.3 - front, front - 1.2}) {
        shape.pipe({{x, -side, 0.55}, {x, side, 0.55}}, 0.55, 6);
    }
    return shape.box({-front, 0.15 - side, 0.7}, {front, side - 0.15, 1.2})
        .paint(Finish::Blue)
        .box({front - 1.9, 0.05 - side, 1.2}, {front, side - 0.05, size.z})
        .paint(Finish::Glass)
        .box({front - 1.1, 0.02 - side, size.z - 1}, {front + 0.03, side - 0.02, size.z - 0.25});
}

} // namespace gantry::shapes
