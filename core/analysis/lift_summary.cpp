#include "core/analysis/lift_summary.h"

#include "core/base/number_text.h"
#include "core/project/folded_text.h"
#include "core/scene/cranes/crane_lift.h"
#include "core/scene/cranes/load_chart.h"
#include "core/scene/object_history.h"

#include <fmt/format.h>

#include <cmath>
#include <map>

namespace gantry {
namespace {

/// Sums of decimal fractions are not exact, and a lift at just the capacity is allowed.
constexpr double weightSlackTonnes = 1e-6;

std::optional<double> tonnesIn(std::string_view written)
{
    constexpr auto units = std::to_array<std::pair<std::string_view, double>>(
        {{"tonnes", 1}, {"tonne", 1}, {"t", 1}, {"kg", 0.001}, {"lbs", 0.00045359237}, {"lb", 0.00045359237}, {"", 1}});
    const std::string text = foldCase(trimmed(written));
    const auto& unit = *std::ranges::find_if(units, [&](const auto& one) { return text.ends_with(one.first); });
    const std::optional<double> number =
        parseNumber(trimmed(std::string_view(text).substr(0, text.size() - unit.first.size())));
    return number && *number >= 0 ? std::optional(*number * unit.second) : std::nullopt;
}

/// To two decimals at most.
std::string figure(double value)
{
    return fmt::format("{}", std::round(value * 100) / 100 + 0.0);
}

void weigh(const Project& project, const Route& route, LiftSummary& summary)
{
    summary.riggingTonnes = route.riggingTonnes;
    summary.loadTonnes = route.loadTonnes.value_or(0);
    for (const ObjectId object : route.loadTonnes ? std::span<const ObjectId>() : route.objects) {
        const std::optional<double> tonnes = tonnesOf(project.at(object));
        summary.loadTonnes += tonnes.value_or(0);
        summary.unweighed += tonnes ? 0U : 1U;
    }
}

/// The first instant of the period at which a part of the crane is absent.
std::optional<SiteTime> firstAbsence(const Project& project, const Crane& crane, const Period& period)
{
    std::map<ObjectId, std::vector<Work>> work;
    for (const Link& link : project.links()) {
        if (std::ranges::binary_search(crane.parts, link.object)) {
            work[link.object].push_back({project.at(link.task).period(), link.kind, link.task});
        }
    }
    std::optional<SiteTime> first;
    for (const auto& [part, its] : work) {
        SiteTime absent = period.start;
        for (const Period& present : presence(its)) {
            absent = present.contains(absent) ? present.finish : absent;
        }
        if (absent < period.finish || absent == period.start) {
            first = std::min(absent, first.value_or(absent));
        }
    }
    return first;
}

/// A stretch of a stage in which the load passes no radius at which a verdict could change.
struct Stretch {
    const LiftStage* stage;
    double from;
    double until;

    double radius() const
    {
        return (stage->radiusAt(std::lerp(from, until, 0.25)) + stage->radiusAt(std::lerp(from, until, 0.5))) / 2;
    }
};

class LiftCheck {
public:
    LiftCheck(const Crane& crane, const RouteMotion& route)
        : m_crane(crane), m_lift(crane, route), m_reach(reachOf(crane))
    {
        std::vector radii{crane.leastRadiusMetres - reachSlackMetres, m_reach + reachSlackMetres};
        for (const Capacity& row : crane.chart) {
            radii.insert(radii.end(), {row.radiusMetres - reachSlackMetres, row.radiusMetres + reachSlackMetres});
        }
        for (const LiftStage& stage : m_lift.stages()) {
            std::vector<double> parts{0, 1};
            for (const double radius : radii) {
                std::ranges::copy(stage.partsAtRadius(radius), std::back_inserter(parts));
            }
            std::ranges::sort(parts);
            for (std::size_t index = 0; index + 1 < parts.size(); ++index) {
                m_stretches.push_back({&stage, parts[index], parts[index + 1]});
            }
        }
    }

    void measure(LiftSummary& summary) const
    {
        summary.leastRadiusMetres = std::numeric_limits<double>::infinity();
        for (const LiftStage& stage : m_lift.stages()) {
            summary.leastRadiusMetres = std::min(summary.leastRadiusMetres, stage.radiusAt(stage.nearestPart()));
            summary.greatestRadiusMetres =
                std::max({summary.greatestRadiusMetres, stage.radiusAt(0), stage.radiusAt(1)});
        }
        summary.capacityTonnes = capacityAt(m_crane.chart, summary.greatestRadiusMetres);
        for (const Stretch& stretch : m_stretches) {
            // An optional with no value is the least of all.
            summary.capacityTonnes = std::min(summary.capacityTonnes, capacityAt(m_crane.chart, stretch.radius()));
        }
    }

    std::optional<LiftFault> outOfReach(const LiftSummary& summary) const
    {
        for (const Stretch& stretch : m_stretches) {
            const auto fault = [&](double metres, const std::string& detail) {
                return faultAt(FindingKind::OutOfReach, stretch.stage->routeAt(stretch.from), metres, detail);
            };
            if (stretch.radius() > m_reach + reachSlackMetres) {
                const bool byChart = m_reach < m_lift.geometry().greatestRadius - 0.1;
                return fault(summary.greatestRadiusMetres - m_reach,
                             fmt::format("The load goes out to {} m, and {} {} m.",
                                         figure(summary.greatestRadiusMetres),
                                         byChart ? "the load chart ends at" : "the crane reaches", figure(m_reach)));
            }
            if (stretch.radius() < m_crane.leastRadiusMetres - reachSlackMetres) {
                return fault(m_crane.leastRadiusMetres - summary.leastRadiusMetres,
                             fmt::format("The load comes in to {} m, and the crane's least radius is {} m.",
                                         figure(summary.leastRadiusMetres), figure(m_crane.leastRadiusMetres)));
            }
            if (const LiftStage::Rope limit = stretch.stage->rope;
                limit != LiftStage::Rope::Within && beyondRope(*stretch.stage) > reachSlackMetres) {
                double worst = 0;
                for (const LiftStage& stage : m_lift.stages()) {
                    worst = std::max(worst, stage.rope == limit ? beyondRope(stage) : 0);
                }
                return fault(worst, fmt::format("The top of the load goes {} m {} than the hook can.", figure(worst),
                                                limit == LiftStage::Rope::TooHigh ? "higher" : "lower"));
            }
        }
        return std::nullopt;
    }

    std::optional<LiftFault> overCapacity(const LiftSummary& summary) const
    {
        const double tonnes = summary.loadTonnes + summary.riggingTonnes;
        const Stretch* first = nullptr;
        Capacity weakest{0, tonnes - weightSlackTonnes};
        for (const Stretch& stretch : m_stretches) {
            const double capacity = capacityAt(m_crane.chart, stretch.radius()).value_or(tonnes);
            if (capacity <= weakest.tonnes) {
                first = first == nullptr ? &stretch : first;
                const double radius =
                    std::max(stretch.stage->radiusAt(stretch.from), stretch.stage->radiusAt(stretch.until));
                weakest = {capacity < weakest.tonnes ? radius : std::max(radius, weakest.radiusMetres), capacity};
            }
        }
        if (first == nullptr) {
            return std::nullopt;
        }
        return faultAt(FindingKind::OverCapacity, first->stage->routeAt(first->from), weakest.radiusMetres,
                       fmt::format("Load and rigging weigh {}{} t, and the chart allows {} t at {} m.",
                                   summary.unweighed > 0 ? "at least " : "", figure(tonnes), figure(weakest.tonnes),
                                   figure(weakest.radiusMetres)));
    }

    LiftFault notOnSite(SiteTime time, double at) const
    {
        LiftFault fault = faultAt(FindingKind::OutOfReach, at, 0,
                                  time == m_lift.period().start ? "The crane is not on site when the lift starts."
                                                                : "The crane leaves the site before the lift ends.");
        fault.time = time;
        return fault;
    }

private:
    /// The most by which a stage that is past a limit of the rope is so.
    double beyondRope(const LiftStage& stage) const
    {
        const auto needed = [&](double part) { return m_lift.ropeNeeded(stage, part); };
        return stage.rope == LiftStage::Rope::TooHigh
                   ? m_lift.geometry().ropePiece - std::min(needed(0), needed(1))
                   : needed(m_lift.longestRopePart(stage)) - m_lift.geometry().longestRope();
    }

    LiftFault faultAt(FindingKind kind, double at, double metres, const std::string& detail) const
    {
        const Period& period = m_lift.period();
        const std::chrono::duration<double> elapsed = (period.finish - period.start) * at;
        const LiftStage& stage = m_lift.stageAt(at);
        return {kind,
                at,
                period.start + std::chrono::round<std::chrono::seconds>(elapsed),
                m_lift.stanceAt(at).stand + stage.hookAt(stage.partAt(at)),
                metres,
                detail};
    }

    const Crane& m_crane;
    CraneLift m_lift;
    double m_reach;
    std::vector<Stretch> m_stretches;
};

} // namespace

std::optional<double> tonnesOf(const Object& object)
{
    if (const std::optional<std::string_view> own = object.properties.find(weightProperty)) {
        return tonnesIn(*own);
    }
    // An IFC file's come after the name of their set, in kilograms. Exporters write 0 for one that they do not know.
    constexpr std::array<std::string_view, 5> endings{".weight", ".grossweight", ".gross weight", ".netweight",
                                                      ".net weight"};
    double kilograms = 0;
    for (const Property& property : object.properties.entries()) {
        const std::string key = foldCase(property.key);
        if (std::ranges::any_of(endings, [&](std::string_view ending) { return key.ends_with(ending); })) {
            kilograms = std::max(kilograms, parseNumber(property.value).value_or(0));
        }
    }
    return kilograms > 0 ? std::optional(kilograms / 1000) : std::nullopt;
}

std::optional<double> LiftSummary::utilisation() const
{
    if (unweighed > 0 || capacityTonnes.value_or(0) == 0) {
        return std::nullopt;
    }
    return (loadTonnes + riggingTonnes) / *capacityTonnes;
}

LiftSummary summariseLift(const Project& project, const Route& route)
{
    const Crane& crane = project.at(route.crane);
    const RouteMotion motion(project, route);
    const LiftCheck check(crane, motion);
    LiftSummary summary;
    weigh(project, route, summary);
    check.measure(summary);

    std::optional<LiftFault> reach = check.outOfReach(summary);
    if (const std::optional<SiteTime> absent = firstAbsence(project, crane, motion.period);
        absent && (!reach || *absent <= reach->time)) {
        reach = check.notOnSite(*absent, *absent == motion.period.start ? 0 : motion.fractionAt(*absent));
    }
    for (const std::optional<LiftFault>& fault : {reach, check.overCapacity(summary)}) {
        if (fault) {
            summary.faults.push_back(*fault);
        }
    }
    return summary;
}

std::string describeLift(const LiftSummary& lift)
{
    const std::string tonnes = figure(lift.loadTonnes + lift.riggingTonnes) + " t";
    const std::string radius = fmt::format("out to {:.1f} m", lift.greatestRadiusMetres);
    const std::string weight = lift.unweighed == 0    ? tonnes
                               : lift.loadTonnes == 0 ? "unknown weight"
                                                      : "at least " + tonnes;
    if (!lift.capacityTonnes) {
        return fmt::format("{}, {}, off the chart", weight, radius);
    }
    if (const std::optional<double> share = lift.utilisation()) {
        // Rounded up, so that an overload never reads 100%.
        return fmt::format("{} of {} t ({}%), {}", weight, figure(*lift.capacityTonnes),
                           std::ceil(*share * 100 - 1e-6) + 0.0, radius);
    }
    return fmt::format("{}, {}, where the chart allows {} t", weight, radius, figure(*lift.capacityTonnes));
}

} // namespace gantry
