#include "core/collision/moving/swept_boxes.h"

#include "core/collision/moving/course.h"

namespace gantry {
namespace {

void sweep(Course& course, Step& step, const OrientedBox& own, int halvingsLeft, std::vector<SweptBox>& boxes)
{
    const double radius = glm::length(own.half);
    const Bulge bulge = step.bulgeOf(0, own.centre, radius);
    const OrientedBox start = step.start->toOther[0](own);
    const OrientedBox end = step.end->toOther[0](own);
    // A box round travel along one of the world's axes holds no more than was swept.
    const Vec3 travel = glm::abs(end.centre - start.centre);
    const double waste = travel.x + travel.y + travel.z - greatestOf(travel) + 4 * bulge.most();
    // A singular point has no useful bound until it is alone in its step.
    const bool isWild = bulge.most() > 1000;
    if (((waste > std::max(radius / 2, 0.5) && halvingsLeft > 0) || (isWild && halvingsLeft > -12)) &&
        step.canBeHalved()) {
        for (Step* half : course.halvesOf(step)) {
            sweep(course, *half, own, halvingsLeft - 1, boxes);
        }
        return;
    }
    Box box = start.bounds();
    box.add(end.bounds());
    const Vec3 stray = Vec3(bulge.level, bulge.level, bulge.rise) + bulge.round;
    boxes.push_back({step.start->seconds, step.end->seconds, {box.min - stray, box.max + stray}});
}

} // namespace

std::vector<SweptBox> sweptBoxes(const Box& bounds, const Ride& ride, double from, double until)
{
    const Ride world;
    Course course(ride, world, from, until);
    const OrientedBox own = OrientedBox::of(bounds);
    if (course.pieces().empty()) {
        return {{from, until, course.instantAt(from).toOther[0](own).bounds()}};
    }
    std::vector<SweptBox> boxes;
    for (Step* piece : course.pieces()) {
        sweep(course, *piece, own, 7, boxes);
    }
    return boxes;
}

} // namespace gantry
