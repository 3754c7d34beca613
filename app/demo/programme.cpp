#include "app/demo/programme.h"

#include "app/demo/layout.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry::demo {
namespace {

using Step = std::size_t;
using Patterns = std::vector<std::string>;

enum class Phase { Site, Foundations, Buildings, Containment, Reactor, Turbine, Cooling, Completion };

constexpr std::array phaseNames{"Site preparation", "Foundations",      "Auxiliary and fuel buildings",
                                "Containment",      "Reactor and dome", "Turbine hall",
                                "Cooling tower",    "Completion"};

Wait after(Step step, int lagDays = 0)
{
    return {step, DependencyType::FinishStart, lagDays};
}

Wait with(Step step, int lagDays = 0)
{
    return {step, DependencyType::StartStart, lagDays};
}

Wait until(Step step, int lagDays = 0)
{
    return {step, DependencyType::FinishFinish, lagDays};
}

class Planner {
public:
    explicit Planner(Edition edition) : m_edition(edition) {}

    void enter(Phase phase) { m_phase = phase; }
    bool isBaseline() const { return m_edition == Edition::Baseline; }
    bool isFlawed() const { return m_edition == Edition::Flawed; }

    /// Lasts `days`, or longer if it must wait for another to finish.
    Step build(std::string name, int days, std::vector<Wait> waits, Patterns patterns, LinkKind kind = LinkKind::Build)
    {
        int first = 0;
        int end = 0;
        for (const Wait& wait : waits) {
            const Activity& other = m_activities[wait.activity];
            const int day = other.firstDay + (wait.type == DependencyType::StartStart ? 0 : other.days) + wait.lagDays;
            int& bound = wait.type == DependencyType::FinishFinish ? end : first;
            bound = std::max(bound, day);
        }
        m_activities.push_back({static_cast<std::size_t>(m_phase), std::move(name), kind, std::move(patterns),
                                std::move(waits), first, std::max(days, end - first)});
        return m_activities.size() - 1;
    }

    Step demolish(std::string name, int days, std::vector<Wait> waits, Patterns patterns)
    {
        return build(std::move(name), days, std::move(waits), std::move(patterns), LinkKind::Demolish);
    }

    Step keepUp(std::string name, std::vector<Wait> waits, std::string pattern)
    {
        return build(std::move(name), 1, std::move(waits), {std::move(pattern)}, LinkKind::Temporary);
    }

    void mark(std::string name, std::vector<Wait> waits) { build(std::move(name), 0, std::move(waits), {}); }

    Programme programme() const { return {{phaseNames.begin(), phaseNames.end()}, m_activities}; }

private:
    Edition m_edition;
    Phase m_phase = Phase::Site;
    std::vector<Activity> m_activities;
};

struct Foundations {
    Step basemat;
    Step buildings;
    Step hall;
    Step basin;
};

Foundations planGroundworks(Planner& plan)
{
    plan.enter(Phase::Site);
    const Step fence = plan.build("Fence the site", 20, {}, {"Fence *", "Gate *"});
    const Step roads = plan.build("Lay the site roads", 25, {with(fence, 5)}, {"Road section *"});
    plan.build("Set up the site cabins", 15, {after(fence)}, {"Site cabin *"});
    plan.build("Set up the batching plant", 20, {after(roads)}, {"Batching plant *"});
    const Step roof = plan.demolish("Strip the old shed's roof", 15, {after(fence)}, {"Old shed roof *"});
    const Step walls = plan.demolish("Demolish the old shed's walls", 20, {after(roof)}, {"Old shed wall *"});
    const Step slab = plan.demolish("Break out the old shed's slab", 10, {after(walls)}, {"Old shed slab"});
    plan.build("Lay the hardstandings", 12, {after(roads)}, {"Hardstanding *"});
    plan.build("Stock the laydown", 15, {after(roads)}, {"Laydown *"});

    plan.enter(Phase::Foundations);
    const Step lower = plan.build("Pour the basemat, lower layer", 40, {after(slab, 2)}, {"Basemat layer 1 *"});
    const Step upper = plan.build("Pour the basemat, upper layer", 40, {after(lower)}, {"Basemat layer 2 *"});
    const Step rafts = plan.build("Pour the auxiliary and fuel building rafts", 30, {after(lower)},
                                  {"Auxiliary level 1 slab *", "Fuel level 1 slab *"});
    const Step hall = plan.build("Pour the turbine hall slab", 35, {with(rafts, 15)}, {"Turbine hall slab *"});
    const Step basin = plan.build("Pour the cooling tower basin", 35, {after(rafts)}, {"Cooling tower basin *"});
    plan.mark("Foundations complete", {after(upper), after(hall), after(basin)});
    return {upper, rafts, hall, basin};
}

/// Returns the striking of the scaffold, which comes last.
Step planBuilding(Planner& plan, const std::string& name, int levels, const Wait& start)
{
    const auto on = [&](int level, const char* what) { return fmt::format("{} level {} {}*", name, level, what); };
    std::vector<Step> storeys;
    Step slab = 0;
    for (int level = 1; level <= levels; ++level) {
        const Step walls =
            plan.build(fmt::format("{} building, level {} walls and equipment", name, level), 25,
                       {level == 1 ? start : after(slab)},
                       {on(level, "column"), on(level, "wall"), on(level, "door"), on(level, "equipment")});
        slab = level < levels ? plan.build(fmt::format("{} building, level {} floor and stair", name, level + 1), 15,
                                           {after(walls)}, {on(level + 1, "slab"), on(level + 1, "stair")})
                              : plan.build(name + " building roof", 20, {after(walls)}, {name + " roof *"});
        storeys.push_back(walls);
    }
    const Step plant = plan.build(name + " building ventilation plant", 15, {after(slab)}, {name + " air handler *"});
    Step scaffold = 0;
    int lift = 0;
    for (const Step storey : storeys) {
        ++lift;
        scaffold = plan.keepUp(fmt::format("{} building scaffold, lift {}", name, lift), {with(storey), until(plant)},
                               fmt::format("{} scaffold lift {} *", name, lift));
    }
    return scaffold;
}

void planAuxiliaryFitOut(Planner& plan, Step auxiliary)
{
    const Step cables = plan.build("Pull cables in the level 4 switch room", 25, {after(auxiliary)},
                                   {"Work zone for pulling cables"}, LinkKind::Temporary);
    // With the mistake, the only stair is shut while the crew is upstairs.
    plan.build("Coat the auxiliary stair", 5, {plan.isFlawed() ? with(cables, 10) : after(cables)},
               {"Hoarding round the auxiliary stair"}, LinkKind::Temporary);
}

struct Containment {
    std::vector<Step> rings; ///< From ring 1.
    Step operatingFloor;
    Step ringBeam;

    Step ring(int number) const { return rings[static_cast<std::size_t>(number - 1)]; }
};

Containment planContainment(Planner& plan, Step basemat)
{
    plan.enter(Phase::Containment);
    Containment steps;
    Wait start = after(basemat, 5);
    for (int ring = 1; ring <= wallRings; ++ring) {
        const Step pour = plan.build(fmt::format("Pour containment ring {}", ring), 50, {start},
                                     {fmt::format("Containment ring {:02} *", ring)});
        plan.keepUp(fmt::format("Climbing platforms on ring {}", ring), {with(pour), until(pour)},
                    fmt::format("Climbing platform ring {:02} *", ring));
        steps.rings.push_back(pour);
        start = after(pour);
    }
    steps.ringBeam = plan.build("Pour the ring beam", 35, {start}, {"Ring beam *"});
    for (int ring = 1; ring <= wallRings; ring += 2) {
        const int stage = (ring + 1) / 2;
        plan.keepUp(fmt::format("Access scaffold, stage {}", stage), {with(steps.ring(ring)), until(steps.ringBeam)},
                    fmt::format("Access scaffold stage {} *", stage));
    }

    const Step crane = plan.keepUp("Tower crane 1", {after(basemat), until(steps.ringBeam, 5)}, "Tower crane 1 *");
    plan.mark("Ready for the dome", {after(crane)});

    // The inside keeps a little ahead of the wall, whose rings then close against its floors.
    Step lift = basemat;
    for (int number = 1; number <= shieldLifts; ++number) {
        lift = plan.build(fmt::format("Reactor cavity and shield walls, lift {}", number), 50,
                          {after(lift), with(steps.ring(number))}, {fmt::format("Internal lift {} *", number)});
    }
    steps.operatingFloor = plan.build("Pour the operating floor", 50, {after(lift)}, {"Operating floor *"});
    plan.build("Cast in the hatch frame, airlock and steam penetration", 15, {after(steps.ring(hatchRing + 1))},
               {"Equipment hatch frame", "Airlock barrel", "Steam penetration"});
    // The last load through the open top, with two weeks to spare.
    plan.build("Set the letdown cooler", 3, {with(steps.ringBeam, 30), after(steps.operatingFloor)},
               {"Letdown cooler"});
    return steps;
}

/// The head comes in through the equipment hatch, once the dome is on. Returns the striking of the skid track.
Step planReactorHead(Planner& plan, Step ringBeam, std::vector<Wait> ready)
{
    const Step platform = plan.build("Erect the hatch platform", 25, {after(ringBeam)}, {"Hatch platform *"});
    // With the mistake, it is still in the hatch when the head comes through.
    plan.build("Ventilate the containment through the hatch", plan.isFlawed() ? 15 : 8, {after(platform)},
               {"Hatch ventilation duct"}, LinkKind::Temporary);
    ready.push_back(after(platform, 10));
    const Step head = plan.build("Haul in and set the reactor head", 5, std::move(ready), {"Reactor head"});
    plan.build("Fit the rod drives", 15, {after(head)}, {"Reactor control rod drives"});
    return plan.keepUp("Skid track through the hatch", {after(platform, 5), until(head, 2)}, "Hatch skid track");
}

struct Reactor {
    Step dome; ///< Its last pour.
    Step hatchClear;
};

/// The heavy components go in through the open top.
Reactor planReactor(Planner& plan, const Containment& containment)
{
    plan.enter(Phase::Reactor);
    const Step supports =
        plan.build("Set the equipment supports", 20, {after(containment.operatingFloor), after(containment.ring(5))},
                   {"Loop ? generator support", "Loop ? pump support"});
    const Step vessel = plan.build("Set the reactor vessel", 15, {after(supports, 10)}, {"Reactor vessel"});
    // With the mistake, the crew is still there when the vessel passes over.
    plan.build("Tie reinforcement cages beside the wall", plan.isFlawed() ? 35 : 25, {with(supports)},
               {"Work zone for tying cages"}, LinkKind::Temporary);
    Step lift = vessel;
    for (int loop = 1; loop <= 4; ++loop) {
        lift = plan.build(fmt::format("Set steam generator {}", loop), 15, {after(lift, 2)},
                          {fmt::format("Steam generator {}", loop)});
    }
    const Step pumps = plan.build("Set the pumps, pressuriser and accumulators", 25, {after(lift)},
                                  {"Coolant pump *", "Pressuriser vessel", "Accumulator *"});
    const Step legs = plan.build("Weld the coolant loops", plan.isBaseline() ? 75 : 90, {after(pumps)},
                                 {"Loop * leg", "Pressuriser surge line"});
    const Step steam =
        plan.build("Run the steam lines inside the containment", 25, {after(pumps)}, {"Main steam line ? inside"});
    const Step rail = plan.build("Lift the polar rail with two cranes", 5,
                                 {after(steam), after(containment.ring(corbelRing))}, {"Polar rail * half"});
    plan.keepUp("Slings on the polar rail", {with(rail), until(rail)}, "Polar rail * slings");
    const Step crane = plan.build("Erect the polar crane", 20, {after(rail)}, {"Polar crane *"});
    const Step assembly = plan.build("Assemble the dome liner on the ground", 60, {after(rail)}, {"Dome liner"});
    plan.keepUp("Cordon round the dome assembly", {with(assembly), until(assembly)}, "Work zone round the dome");
    const Step liner = plan.build("Lift the dome liner", 15,
                                  {after(crane), after(assembly), after(containment.ringBeam, 5)}, {"Dome liner"});
    const Step track = planReactorHead(plan, containment.ringBeam, {after(legs), after(liner)});

    Step dome = liner;
    for (int ring = 1; ring <= domeRings; ++ring) {
        dome = plan.build(fmt::format("Pour dome ring {}", ring), 20, {after(dome)},
                          {fmt::format("Dome ring {} *", ring)});
    }
    plan.keepUp("Crawler crane", {after(supports), until(dome), until(track)}, "Crawler crane *");
    return {dome, track};
}

/// Returns the last activity.
Step planTurbineHall(Planner& plan, Step slab, Step auxiliary, Step steamPenetration)
{
    plan.enter(Phase::Turbine);
    const Step columns =
        plan.build("Pour the pedestal columns", plan.isBaseline() ? 75 : 60, {after(slab, 10)}, {"Pedestal column *"});
    const Step condensers = plan.build("Assemble the condensers", 70, {after(columns)}, {"Condenser *"});
    const Step table = plan.build("Pour the pedestal table", 50, {after(condensers)}, {"Pedestal table *"});

    const auto in = [](int zone, const char* what) { return fmt::format("Turbine hall zone {} {} *", zone, what); };
    Step steel = table;
    for (int zone = 1; zone <= hallZones; ++zone) {
        const Step frame = plan.build(fmt::format("Erect the hall columns, zone {}", zone), 25, {after(steel)},
                                      {in(zone, "column"), in(zone, "beam"), in(zone, "bracing")});
        steel = plan.build(fmt::format("Erect the roof trusses, zone {}", zone), 25, {after(frame)},
                           {in(zone, "truss"), in(zone, "purlin")});
    }
    const Step deck = plan.build("Erect the turbine deck and the overhead crane", 25, {after(steel)},
                                 {"Turbine deck *", "Turbine hall crane *"});
    const Step turbines = plan.build("Install the turbines", 110, {after(deck)},
                                     {"Turbine * pressure*", "Turbine steam chest", "Turbine reheater *"});
    const Step generator = plan.build("Install the generator", 50, {with(turbines, 90)}, {"Generator *"});

    Wait start = with(turbines, 20);
    for (int zone = 1; zone <= hallZones; ++zone) {
        start = after(plan.build(fmt::format("Roof and clad the hall, zone {}", zone), 70, {start},
                                 {in(zone, "roof"), in(zone, "cladding")}));
    }
    const Step gables = plan.build("Close the gables", 20, {start, after(generator)}, {"Turbine hall gable *"});
    plan.keepUp("Tower crane 2", {after(slab), until(gables)}, "Tower crane 2 *");
    const Step steam = plan.build("Run the main steam lines to the turbine", 25,
                                  {after(gables), after(auxiliary), after(steamPenetration)},
                                  {"Main steam support *", "Main steam line ? outside"});
    // It is still up for the generator's first two weeks.
    plan.build("Scaffold for aligning the turbines", 100, {with(turbines)}, {"Alignment scaffold *"},
               LinkKind::Temporary);
    return steam;
}

/// Returns the last activity.
Step planCoolingTower(Planner& plan, Step basin, Step hall)
{
    plan.enter(Phase::Cooling);
    const Step columns = plan.build("Erect the raking columns", plan.isBaseline() ? 45 : 60, {after(basin, 20)},
                                    {"Cooling tower raking columns *"});
    Step lift = plan.build("Pour the lintel", 25, {after(columns)}, {"Cooling tower lintel *"});
    for (int number = 1; number <= coolingTowerLifts; ++number) {
        lift = plan.build(fmt::format("Pour shell lift {}", number), 42, {after(lift)},
                          {fmt::format("Cooling tower lift {:02} *", number)});
    }
    const Step crane = plan.keepUp("Tower crane 3", {with(columns), until(lift, 5)}, "Tower crane 3 *");
    const Step fill = plan.build("Install the fill", 30, {after(crane)}, {"Cooling tower fill"});

    const Step pipes = plan.build("Build the pump house and its pipes", 60, {after(crane), after(hall)},
                                  {"Pump house *", "Cooling water pipe *"});
    return plan.build("Flood the basin", 5, {after(pipes), after(fill)}, {"Cooling tower water"});
}

void planCompletion(Planner& plan, const Reactor& reactor, Step buildings, Step hall, Step cooling)
{
    plan.enter(Phase::Completion);
    const Step dome = reactor.dome;
    const Step laydown = plan.demolish("Clear the laydown", 10, {with(hall)}, {"Laydown *"});
    const Step stack = plan.build("Pour the vent stack and tank bases", 15,
                                  {after(dome), after(buildings), after(laydown)}, {"Vent stack base", "Tank base *"});
    plan.build("Erect the tanks", 40, {after(stack)}, {"Tank shell *"});
    std::vector<Step> lifts{stack};
    for (int lift = 1; lift <= stackLifts; ++lift) {
        Patterns patterns{fmt::format("Vent stack lift {}", lift)};
        if (lift == 1) {
            patterns.emplace_back("Vent stack duct");
        }
        // With the mistake, the top lift waits for the first, and not for the one that it stands on.
        const Step below = plan.isFlawed() && lift == stackLifts ? lifts[1] : lifts.back();
        lifts.push_back(plan.build(fmt::format("Erect the vent stack, lift {}", lift), 10, {after(below)}, patterns));
    }
    const Step bays =
        plan.build("Build the transformer bays", 20, {after(laydown)}, {"Transformer pad", "Transformer fire wall *"});
    const Step transformers = plan.build("Install the transformers", 20, {after(bays)}, {"Transformer unit *"});
    const Step yard = plan.build("Build the switchyard", 40, {with(transformers)}, {"Switchyard *"});
    plan.build("Build the gatehouse", 30, {with(yard)}, {"Gatehouse *"});
    const Step closed =
        plan.build("Fit the hatch cover and airlock doors", 10, {after(dome, 25), after(reactor.hatchClear)},
                   {"Equipment hatch cover", "Airlock * door"});
    const Step elevator = plan.build("Install the elevator", 20, {after(buildings), after(dome)}, {"Elevator car *"});
    const Step paving = plan.build("Pave the entrances", 15,
                                   {after(yard), after(lifts[stackLifts - 1], 10), after(lifts.back())}, {"Paving *"});
    const Step cleared = plan.demolish("Remove the cabins and the batching plant", 15,
                                       {after(paving), after(closed), after(elevator), after(cooling)},
                                       {"Site cabin *", "Batching plant *"});
    plan.mark("Ready for commissioning", {after(plan.build("Lay the car park", 15, {after(cleared)}, {"Car park *"}))});
}

} // namespace

Programme unitProgramme(Edition edition)
{
    Planner plan(edition);
    const Foundations foundations = planGroundworks(plan);
    plan.enter(Phase::Buildings);
    const Step auxiliary = planBuilding(plan, "Auxiliary", auxiliaryLevels, after(foundations.buildings, 5));
    planBuilding(plan, "Fuel", fuelLevels, after(foundations.buildings, 20));
    planAuxiliaryFitOut(plan, auxiliary);
    const Containment containment = planContainment(plan, foundations.basemat);
    const Reactor reactor = planReactor(plan, containment);
    const Step hall = planTurbineHall(plan, foundations.hall, auxiliary, containment.ring(hatchRing + 2));
    const Step cooling = planCoolingTower(plan, foundations.basin, hall);
    planCompletion(plan, reactor, auxiliary, hall, cooling);
    return plan.programme();
}

} // namespace gantry::demo
