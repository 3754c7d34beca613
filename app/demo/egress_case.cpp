#include "app/demo/egress_case.h"

#include "app/demo/layout.h"
#include "app/demo/parts.h"

#include <map>

namespace gantry::demo {

void addEgressWorks(const Group& model)
{
    // The auxiliary building has one stair. This screens off its door on the ground floor, from the corridor.
    const Vec3 door = auxiliaryCorner + Vec3(2 * bayWidth + 0.2, bayWidth / 2, groundFloor);
    model.add("Hoarding round the auxiliary stair",
              Shape(Finish::Timber).box({0, -1.3, 0}, {1, 1.3, 2.6}, {{{-1, -1.2, 0}, {0.9, 1.2, 2.5}}}), placed(door));

    const Vec3 switchRoom = auxiliaryCorner + Vec3(3.5 * bayWidth, bayWidth / 2, groundFloor + 3 * storeyHeight);
    model.add("Work zone for pulling cables", Shape(Finish::Blue).box({-2.8, -2.8, 0}, {2.8, 1.2, 2.5}),
              placed(switchRoom));
}

void addEgressPoints(Project& draft, std::span<const UnitStart> units)
{
    std::map<std::string, TaskId> tasks;
    for (const Task& task : draft.tasks()) {
        const std::string unit = units.size() == 1 ? units.front().label : task.code.substr(0, task.code.find('.'));
        tasks[unit + " " + task.name] = task.id;
    }
    for (const UnitStart& unit : units) {
        const auto muster = [&](const char* name, const Vec3& point) {
            draft.put(EgressPoint{.name = unit.label + " " + name, .point = unit.origin + point, .limitMetres = 300});
        };
        const auto work = [&](const char* name, const Vec3& point, const char* task) {
            draft.put(EgressPoint{.name = unit.label + " " + name,
                                  .kind = EgressPointKind::Work,
                                  .point = unit.origin + point,
                                  .task = tasks.at(unit.label + " " + task)});
        };
        muster("Gate muster point", {entranceX - 8, -58, 0});
        muster("North muster point", {entranceX - 16, 64, 0});
        work("Coolant loop 1", {8, 4, basematTop}, "Weld the coolant loops");
        work("Turbine deck", {-80, -12, turbineDeck}, "Install the turbines");
    }
}

} // namespace gantry::demo
