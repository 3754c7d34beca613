#include "app/demo/layout.h"
#include "app/demo/parts.h"
#include "app/demo/steelwork.h"

#include <fmt/core.h>

#include <cmath>

// Each part that moves by itself is an object: slewing unit, jib or boom, trolley and hook. Cranes are modelled facing
// +X.

namespace gantry::demo {
namespace {

struct TowerCrane {
    Vec3 foot;
    int mastSections = 1;
    double jibMetres = 0;
    double slewDegrees = 0;
    double trolleyMetres = 0;
};

Shape hook(const Vec3& hangsFrom, double drop, double size)
{
    const Vec3 block = hangsFrom - Vec3(0, 0, drop);
    return Shape(Finish::DarkSteel)
        .strut(block, hangsFrom, size * 0.3)
        .box(block - Vec3(0.5, 0.3, 1.4) * size, block + Vec3(0.5, 0.3, 0) * size);
}

void addTowerCrane(const Group& model, int number, const TowerCrane& crane)
{
    constexpr double baseTop = 1.2;
    constexpr double section = 6;
    constexpr double half = 1.4;
    const std::string name = fmt::format("Tower crane {}", number);
    const Group group = model.group(name);
    group.add(name + " base", Shape(Finish::DarkConcrete).box({-3, -3, 0}, {3, 3, baseTop}), placed(crane.foot));
    for (int index = 0; index < crane.mastSections; ++index) {
        group.addNext(name + " mast", lattice(section, 2, 2.2, 2.2, 0.28, Finish::White),
                      placed(crane.foot + Vec3(0, 0, baseTop + index * section)));
    }

    const Pose top = placed(crane.foot + Vec3(0, 0, baseTop + crane.mastSections * section), crane.slewDegrees);
    constexpr double headTop = 3.2;
    constexpr double jibAxis = 2.2;
    constexpr double jibWidth = 1.5;
    constexpr double jibChord = 0.24;
    const Vec3 apex(0, 0, headTop + 8);
    Shape head(Finish::White);
    head.box({-half, -half, 0}, {half, half, headTop})
        .add(lattice(8, 3, 2, 0.4, 0.24, Finish::White), placed({0, 0, headTop}));
    head.paint(Finish::Glass).box({-0.4, -half - 1.6, 0.2}, {half + 0.4, -half, 2.4});
    group.add(name + " slewing unit", head, top);

    // The pendants end at the faces of the tower head, which is narrowest at the apex.
    const auto pendant = [&](Shape& shape, double x, double z) {
        shape.paint(Finish::DarkSteel).strut({x, 0, z}, apex + Vec3(std::copysign(0.42, x), 0, -0.1), 0.14);
    };
    Shape jib(Finish::White);
    jib.add(
        lattice(crane.jibMetres, static_cast<int>(crane.jibMetres / 2.6), jibWidth, jibWidth, jibChord, Finish::White),
        lyingAt({half, 0, jibAxis}));
    pendant(jib, crane.jibMetres * 0.62, jibAxis + jibWidth / 2);
    group.add(name + " jib", jib, top);

    Shape counterJib(Finish::White);
    counterJib.box({-15, -0.9, 1.4}, {-half, 0.9, 2}).paint(Finish::DarkConcrete).box({-14.6, -1, -0.6}, {-11.4, 1, 3});
    pendant(counterJib, -11, 2);
    group.add(name + " counter-jib", counterJib, top);

    const Vec3 trolley(crane.trolleyMetres, 0, jibAxis - (jibWidth + jibChord) / 2);
    group.add(name + " trolley",
              Shape(Finish::DarkSteel).box(trolley - Vec3(0.9, 0.9, 0.5), trolley + Vec3(0.9, 0.9, 0)), top);
    group.add(name + " hook", hook(trolley - Vec3(0, 0, 0.5), 5, 0.7), top);
}

Shape crawlerBoom(const Vec3& foot, const Vec3& tip, double deck)
{
    const auto girder = [](const Vec3& from, const Vec3& to, double width, int panels) {
        constexpr double taper = 8;
        const double length = glm::distance(from, to);
        const Pose along{from, glm::angleAxis(std::atan2(to.x - from.x, to.z - from.z), Vec3(0, 1, 0))};
        Shape shape(Finish::White);
        shape.add(lattice(taper, 2, 1, width, 0.32, Finish::White), along);
        shape.add(lattice(length - 2 * taper, panels, width, width, 0.32, Finish::White),
                  along * placed({0, 0, taper}));
        return shape.add(lattice(taper, 2, width, 1, 0.32, Finish::White), along * placed({0, 0, length - taper}));
    };
    const Vec3 mastTip(-15, 0, 38);
    Shape shape = girder(foot, tip, 3.2, 20).add(girder(foot - Vec3(1.6, 0, 0), mastTip, 2.2, 6));
    shape.paint(Finish::DarkSteel).box({foot.x - 2.6, -1.2, deck}, {foot.x + 1, 1.2, foot.z + 0.3});
    shape.box(tip - Vec3(0.8, 0.8, 0.6), tip + Vec3(2.2, 0.8, 1));
    for (const double y : {-0.5, 0.5}) {
        const Vec3 aside(0, y, 0);
        shape.strut(mastTip + aside, tip + aside, 0.2).strut({-10.6, y * 3, deck + 4.85}, mastTip + aside, 0.2);
    }
    return shape;
}

void addCrawlerCrane(const Group& model)
{
    const Group group = model.group("Crawler crane");
    const Pose stand = placed(crawlerStand, 190);
    constexpr double bodyTop = 2.4;
    constexpr double deck = 3.6;

    Shape tracks(Finish::DarkSteel);
    for (const double y : {-6.2, 4.2}) {
        tracks.prism({{-6.4, y, 0},
                      {6.4, y, 0},
                      {7.4, y, 0.8},
                      {7.2, y, 1.8},
                      {6.2, y, 2.2},
                      {-6.2, y, 2.2},
                      {-7.2, y, 1.8},
                      {-7.4, y, 0.8}},
                     {0, 2, 0});
    }
    group.add("Crawler crane tracks", tracks.box({-3, -4.2, 0.7}, {3, 4.2, bodyTop}), stand);

    Shape house(Finish::White);
    house.box({-12.4, -2.2, bodyTop}, {5, 2.2, deck}).box({-7.5, -2, deck}, {-2.4, 2, deck + 2.4});
    house.paint(Finish::Glass).box({2.4, 2.2, bodyTop + 0.2}, {5.6, 4, deck + 1.6});
    house.paint(Finish::DarkSteel).box({-12.4, -4.4, deck}, {-8.8, 4.4, deck + 4.8});
    group.add("Crawler crane slewing unit", house, stand);

    const Vec3 tip(42, 0, 92);
    group.add("Crawler crane boom", crawlerBoom({3.4, 0, deck + 1}, tip, deck), stand);
    group.add("Crawler crane hook", hook(tip + Vec3(1.7, 0, -0.6), 12, 1.5), stand);
}

} // namespace

void addCranes(const Group& model)
{
    addTowerCrane(model, 1, {{-17, -28, 0}, 12, 45, 88, 30});
    addTowerCrane(model, 2, {{-112, 26, 0}, 7, 50, 245, 30});
    addTowerCrane(model, 3, {coolingTowerCentre + Vec3(0, 0, basinFloor), 16, 36, 30, 27});
    addCrawlerCrane(model);
}

} // namespace gantry::demo
