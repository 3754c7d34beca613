#include "tests/core/rehearsal/travellers.h"

#include "core/scene/route_frame.h"
#include "tests/support/site_builder.h"

namespace gantry {
namespace {

class PlacedMotion : public Motion {
public:
    PlacedMotion(const RouteMotion& route, const Pose& place) : m_frame(route), m_place(place) {}

    std::vector<double> breaks() const override { return m_frame.breaks(); }
    Pose poseAt(double seconds) const override { return m_place * m_frame.poseAt(seconds); }

    MotionBounds boundsOver(double from, double until) const override
    {
        const MotionBounds own = m_frame.boundsOver(from, until);
        if (m_place.rotation.x == 0 && m_place.rotation.y == 0) {
            return own;
        }
        return {.tiltRate = own.yawRate + own.tiltRate,
                .tiltAcceleration = own.tiltAcceleration + own.yawRate * own.tiltRate};
    }

private:
    RouteFrame m_frame;
    Pose m_place;
};

} // namespace

std::vector<Setting> settings(std::size_t count)
{
    Dice dice(6);
    std::vector<Setting> all{{}};
    for (std::size_t index = 1; index < count; ++index) {
        const Quat turn = index % 3 == 1 ? turnAboutZ(dice.between(0, 6.28)) : dice.rotation();
        all.push_back({{index % 2 == 1 ? farSite : Vec3(0), turn}, index % 4 >= 2});
    }
    return all;
}

Traveller::Traveller(const Figure& figure, const std::vector<RouteKey>& keys, const Setting& setting)
    : piece(figure, setting.place, setting.baked), ride{.mount = piece.pose}
{
    if (keys.empty()) {
        return;
    }
    SiteBuilder site;
    const SiteTime start{std::chrono::seconds(static_cast<std::int64_t>(startSeconds))};
    const TaskId task = site.addTask("T", "Move", start, start + std::chrono::hours(1));
    RouteMotion route(site.project(), {.task = task, .keys = keys});
    for (const Corners& corners : figure) {
        for (const Vec3& corner : corners) {
            route.bounds.add(corner);
        }
    }
    ride = {std::make_shared<const PlacedMotion>(route, setting.place),
            (setting.place * Pose{route.bounds.centre()}).inverse() * piece.pose};
}

std::optional<double> contactOf(const Traveller& a, const Traveller& b, double toleranceMetres)
{
    const auto contact = firstContact(a.moving(), b.moving(), secondsAt(0), secondsAt(1), toleranceMetres);
    return contact ? std::optional((contact->seconds - startSeconds) / routeSeconds) : std::nullopt;
}

} // namespace gantry
