#include "app/demo/lifts.h"

#include "app/demo/layout.h"
#include "core/scene/cranes/crane_edits.h"
#include "core/scene/route_motion.h"
#include "core/schedule/link_rules.h"

#include <fmt/format.h>

#include <cmath>
#include <unordered_map>

namespace gantry::demo {
namespace {

/// Loads are carried with their undersides at this height, which clears the finished wall.
constexpr double overTheWall = 51;

constexpr Vec3 towerFoot{-17, -28, 0};

Crane towerCrane(int number, const Vec3& base, double headingDegrees, double height, double reach, double tonneMetres)
{
    Crane crane{.name = fmt::format("Tower crane {}", number),
                .kind = CraneKind::Tower,
                .base = base,
                .headingDegrees = headingDegrees,
                .heightMetres = height,
                .lengthMetres = reach,
                .tailMetres = 15,
                .widthMetres = 2.2,
                .leastRadiusMetres = 4};
    for (int step = 0; step <= 5; ++step) {
        const double radius = std::round(std::lerp(20, reach, step / 5.0));
        crane.chart.push_back({radius, std::floor(tonneMetres / radius * 2) / 2});
    }
    return crane;
}

std::vector<Crane> unitCranes()
{
    return {
        towerCrane(1, towerFoot, 180, 73, 58, 900),
        towerCrane(2, {-112, 26, 0}, 245, 44, 50, 400),
        towerCrane(3, coolingTowerCentre + Vec3(0, 0, basinFloor), 30, 98, 36, 200),
        {.name = "Crawler crane",
         .kind = CraneKind::Crawler,
         .base = crawlerStand,
         .headingDegrees = 190,
         .heightMetres = 4.6,
         .lengthMetres = 120,
         .tailMetres = 12,
         .widthMetres = 12,
         .leastRadiusMetres = 14,
         .chart = {{20, 900}, {30, 780}, {40, 620}, {50, 500}, {55, 450}, {60, 410}, {65, 375}, {70, 340}, {80, 270}}},
        {.name = "Polar crane",
         .kind = CraneKind::Polar,
         .base = {0, 0, operatingFloor},
         .headingDegrees = 60,
         .heightMetres = polarRailTop - operatingFloor,
         .lengthMetres = polarRailRadius,
         .widthMetres = 5.6,
         .chart = {{17, 200}}}};
}

/// Builds a route's keys from the places, in a unit's own coordinates, that the middle of the load's underside passes.
class Path {
public:
    /// `bounds` are the load's, installed, in those coordinates.
    Path(const Box& bounds, const Vec3& start)
        : m_size(bounds.size()), m_installed(bounds.centre().x, bounds.centre().y, bounds.min.z)
    {
        to(0, start);
    }

    const Vec3& installed() const { return m_installed; }

    Path& to(double at, const Vec3& place)
    {
        m_place = place;
        m_keys.push_back({at, glm::round((place - m_installed) * 1e4) / 1e4});
        return *this;
    }

    Path& upTo(double at, double height) { return to(at, {m_place.x, m_place.y, height}); }

    /// The load starts on its side, and is turned upright in the air.
    Path& upend(double at)
    {
        upTo(at / 3, m_place.z + 1).upTo(at, m_place.z);
        m_keys[0].offset.z += (m_size.x - m_size.z) / 2;
        m_keys[0].pitchDegrees = m_keys[1].pitchDegrees = 90;
        return *this;
    }

    /// Round a crane, as it slews, until the load is over `target`.
    Path& swing(double at, const Vec3& crane, const Vec3& target)
    {
        const Vec2 from(m_place - crane);
        const Vec2 until(target - crane);
        const double bearing = glm::degrees(std::atan2(from.y, from.x));
        const double turn = std::remainder(glm::degrees(std::atan2(until.y, until.x)) - bearing, 360);
        const int steps = static_cast<int>(std::abs(turn) / 20) + 1;
        const double firstAt = m_keys.back().at;
        for (int step = 1; step <= steps; ++step) {
            const double part = static_cast<double>(step) / steps;
            const double radius = std::lerp(glm::length(from), glm::length(until), part);
            to(std::round(std::lerp(firstAt, at, part) * 1000) / 1000,
               Vec3(crane.x, crane.y, 0) + polar(radius, bearing + part * turn, m_place.z));
        }
        return *this;
    }

    /// Up, round the crane, and down into place.
    Path& setFromAbove(const Vec3& crane)
    {
        return upTo(0.35, overTheWall).swing(0.6, crane, m_installed).to(1, m_installed);
    }

    const std::vector<RouteKey>& keys() const { return m_keys; }

private:
    Vec3 m_size;
    Vec3 m_installed;
    Vec3 m_place{0};
    std::vector<RouteKey> m_keys;
};

/// By name, which starts with the unit's.
struct Index {
    std::unordered_map<std::string, ObjectId> objects;
    std::unordered_map<std::string, TaskId> tasks;
};

struct Lift {
    std::string task;
    std::vector<std::string> loads;
    std::string crane; ///< Empty for a haul.
    Vec2 hours;        ///< On the clock, on the task's first day.
    double riggingTonnes = 0;
    std::optional<Vec3> stand;
};

class UnitLifts {
public:
    UnitLifts(Project& draft, const Index& index, const UnitStart& unit) : m_draft(draft), m_index(index), m_unit(unit)
    {
        for (Crane crane : unitCranes()) {
            const std::string name = crane.name;
            crane.name = inUnit(name);
            crane.base += unit.origin;
            m_cranes[name] = putCrane(draft, std::move(crane));
        }
    }

    void setThroughTheOpenTop()
    {
        const Vec3 laydown = domeYard + Vec3(0, 7.5, 0);
        const Lift vessel{"Set the reactor vessel", {"Reactor vessel"}, "Crawler crane", {9, 16}, 20};
        weigh("Reactor vessel", 360);
        add(vessel, pathOf(vessel, laydown).setFromAbove(crawlerStand));

        for (int loop = 1; loop <= 4; ++loop) {
            const std::string name = fmt::format("Steam generator {}", loop);
            Lift generator{fmt::format("Set steam generator {}", loop), {name}, "Crawler crane", {9, 16}, 20};
            // The third is too far from the crawler's own place. With the mistake, nobody has noticed.
            if (loop == 3 && !m_unit.flawed) {
                generator.stand = crawlerStand - Vec3(4, 0, 0);
            }
            weigh(name, 330);
            add(generator, pathOf(generator, laydown).upend(0.15).setFromAbove(generator.stand.value_or(crawlerStand)));
        }
    }

    /// The tower crane's jib has to pass where the crawler's rope hangs. With the mistake, it does not wait.
    void shareTheAirOverTheWall()
    {
        const std::string task = "Set the pumps, pressuriser and accumulators";
        const Lift pump{task, {"Coolant pump 3"}, "Crawler crane", {9, 12}, 5};
        weigh("Coolant pump 3", 90);
        add(pump, pathOf(pump, domeYard).setFromAbove(crawlerStand));

        const Lift tank{task, {"Accumulator 01"}, "Tower crane 1", m_unit.flawed ? Vec2(10, 13) : Vec2(13, 16), 0.5};
        weigh("Accumulator 01", 14);
        add(tank, pathOf(tank, {-45, -38, 0}).setFromAbove(towerFoot));
    }

    /// Each crane has one half of the ring, and the two routes are the same.
    void liftTheRailInTandem()
    {
        for (const auto& [side, crane] : {std::pair("east", "Crawler crane"), {"west", "Tower crane 1"}}) {
            const Lift half{"Lift the polar rail with two cranes",
                            {fmt::format("Polar rail {} half", side), fmt::format("Polar rail {} slings", side)},
                            crane,
                            {9, 16}};
            weigh(half.loads[0], 12);
            weigh(half.loads[1], 0.6);
            const Vec3 place = pathOf(half, Vec3(0)).installed();
            add(half, pathOf(half, domeYard + Vec3(place.x, place.y + 2.5, 0))
                          .upTo(0.35, overTheWall)
                          .to(0.7, {place.x, place.y, overTheWall})
                          .to(1, place));
        }
    }

    void liftTheDome()
    {
        const Lift dome{"Lift the dome liner", {"Dome liner"}, "Crawler crane", {9, 16}, 25};
        weigh("Dome liner", 180);
        Path path = pathOf(dome, domeYard);
        add(dome, path.upTo(0.35, overTheWall).swing(0.8, crawlerStand, path.installed()).to(1, path.installed()));
    }

    /// Up to the skid track, along it through the hatch, and on with the polar crane.
    void bringInTheHead()
    {
        const Vec3 outside(29.5, 0, skidTop);
        const Vec3 inside(12, 0, skidTop);
        weigh("Reactor head", 85);
        Lift head{"Haul in and set the reactor head", {"Reactor head"}, "Crawler crane", {8.5, 10.5}, 5};
        add(head, pathOf(head, domeYard).upTo(0.4, skidTop + 2).swing(0.8, crawlerStand, outside).to(1, outside));

        head = {head.task, head.loads, "", {11, 14}};
        add(head, pathOf(head, outside).to(1, inside));

        head = {head.task, head.loads, "Polar crane", {14.5, 16.5}, 5};
        Path path = pathOf(head, inside);
        add(head, path.upTo(0.15, skidTop + 1).to(0.6, {0, 0, skidTop + 1}).to(1, path.installed()));
    }

    void setTheCooler()
    {
        const Lift cooler{"Set the letdown cooler", {"Letdown cooler"}, "Crawler crane", {9, 16}, 2};
        weigh("Letdown cooler", 22);
        add(cooler, pathOf(cooler, {42, 22, pavingTop}).setFromAbove(crawlerStand));
    }

private:
    std::string inUnit(const std::string& name) const { return m_unit.label + " " + name; }

    std::vector<ObjectId> loadOf(const Lift& lift) const
    {
        std::vector<ObjectId> objects;
        objects.reserve(lift.loads.size());
        for (const std::string& name : lift.loads) {
            objects.push_back(m_index.objects.at(inUnit(name)));
        }
        std::ranges::sort(objects);
        return objects;
    }

    Path pathOf(const Lift& lift, const Vec3& start) const
    {
        const Box bounds = installedBounds(m_draft, loadOf(lift));
        return {{bounds.min - m_unit.origin, bounds.max - m_unit.origin}, start};
    }

    void weigh(const std::string& name, double tonnes)
    {
        Object object = m_draft.at(m_index.objects.at(inUnit(name)));
        object.properties = object.properties.with({"weight", fmt::format("{}", tonnes)});
        object.editedKeys.emplace_back("weight");
        m_draft.put(std::move(object));
    }

    void add(const Lift& lift, const Path& path)
    {
        const auto secondsAt = [](double hour) {
            return std::llround((hour - static_cast<double>(startOfWork.count())) * 3600);
        };
        m_draft.put(Route{.task = m_index.tasks.at(inUnit(lift.task)),
                          .objects = loadOf(lift),
                          .keys = path.keys(),
                          .fromSeconds = secondsAt(lift.hours.x),
                          .untilSeconds = secondsAt(lift.hours.y),
                          .crane = lift.crane.empty() ? CraneId() : m_cranes.at(lift.crane),
                          .craneStands = lift.stand ? std::vector{*lift.stand + m_unit.origin} : std::vector<Vec3>(),
                          .riggingTonnes = lift.riggingTonnes});
    }

    Project& m_draft;
    const Index& m_index;
    const UnitStart& m_unit;
    std::unordered_map<std::string, CraneId> m_cranes;
};

void markGrowth(Project& draft)
{
    for (Task task : Table<Task>(draft.tasks())) {
        if (task.name.starts_with("Pour ")) {
            task.growth = Growth::Up;
        } else if (task.name.starts_with("Run the ")) {
            task.growth = Growth::MinusX;
        }
        draft.put(std::move(task));
    }
}

} // namespace

void addCranesAndLifts(Project& draft, std::span<const UnitStart> units)
{
    Index index;
    for (const Object& object : draft.objects()) {
        if (!object.isGroup()) {
            index.objects[object.name] = object.id;
        }
    }
    for (const Task& task : draft.tasks()) {
        const std::string unit = units.size() == 1 ? units.front().label : task.code.substr(0, task.code.find('.'));
        index.tasks[unit + " " + task.name] = task.id;
    }
    for (const UnitStart& unit : units) {
        UnitLifts lifts(draft, index, unit);
        lifts.setThroughTheOpenTop();
        lifts.shareTheAirOverTheWall();
        lifts.liftTheRailInTandem();
        lifts.liftTheDome();
        lifts.bringInTheHead();
        lifts.setTheCooler();
    }
    markGrowth(draft);
    applyLinkRules(draft);
}

} // namespace gantry::demo
