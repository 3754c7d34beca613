#include "app/report/egress_section.h"

#include "app/report/finding_colours.h"
#include "app/report/finding_text.h"
#include "app/report/report_text.h"
#include "core/base/number_text.h"
#include "core/schedule/task_queries.h"

namespace gantry {
namespace {

using enum CellKind;

ReportKey keyOf(EgressState state)
{
    switch (state) {
    case EgressState::Clear:
        return {statusColour(FindingStatus::Approved), "Clear"};
    case EgressState::TooFar:
        return {statusColour(FindingStatus::Active), "Too far"};
    case EgressState::CutOff:
        return {statusColour(FindingStatus::New), "Cut off"};
    default:
        return {statusColour(FindingStatus::Resolved), "Not known"};
    }
}

bool hasWay(const EgressSpell& spell)
{
    return spell.state == EgressState::Clear || spell.state == EgressState::TooFar;
}

ReportTable::Row summaryRow(const WorkPlaceEgress& place)
{
    std::optional<double> shortest;
    std::optional<double> longest;
    std::optional<double> limit;
    std::vector<std::string> outcomes;
    std::optional<Colour> mark;
    for (const EgressSpell& spell : place.spells) {
        if (hasWay(spell)) {
            shortest = std::min(shortest.value_or(spell.lengthMetres), spell.lengthMetres);
            longest = std::max(longest.value_or(0), spell.lengthMetres);
            limit = spell.limitMetres ? spell.limitMetres : limit;
        }
        const ReportKey key = keyOf(spell.state);
        if (spell.state != EgressState::Clear && std::ranges::count(outcomes, key.label) == 0) {
            outcomes.push_back(key.label);
            mark = !mark || spell.state == EgressState::CutOff ? key.colour : mark;
        }
    }
    return {.cells = {place.name, shortest, longest, limit,
                      outcomes.empty() ? "Always clear" : joinedFacts(outcomes, ", ")},
            .mark = mark};
}

/// Spells that follow one another in one state make one bar.
std::vector<ReportTimeline::Bar> barsOf(const WorkPlaceEgress& place)
{
    std::vector<ReportTimeline::Bar> bars;
    for (const EgressSpell& spell : place.spells) {
        const Colour colour = keyOf(spell.state).colour;
        if (!bars.empty() && bars.back().colour == colour && bars.back().period.finish == spell.period.start) {
            bars.back().period.finish = spell.period.finish;
        } else {
            bars.push_back({spell.period, colour});
        }
    }
    // A short fault is drawn wider than it is, and must not go under what follows it.
    std::ranges::stable_partition(bars, [](const auto& bar) { return bar.colour == keyOf(EgressState::Clear).colour; });
    return bars;
}

ReportTable spellSheet(const Project& project, const EgressCheck& check)
{
    ReportTable sheet{.title = "Egress",
                      .columns = {{"Work place"},
                                  {"From", Time},
                                  {"Until", Time},
                                  {"State"},
                                  {"Walk, m", Number, 1},
                                  {"Limit, m", Number, 1},
                                  {"Muster point"},
                                  {"Blocked by"},
                                  {"Causing task"}}};
    for (const WorkPlaceEgress& place : check.places) {
        for (const EgressSpell& spell : place.spells) {
            sheet.rows.push_back(
                {{place.name, endCell(spell.period.start), endCell(spell.period.finish),
                  std::string(wordFor(spell.state)), hasWay(spell) ? ReportCell(spell.lengthMetres) : ReportCell(),
                  spell.limitMetres, spell.muster ? project.at(spell.muster).name : "",
                  spell.blocker ? project.at(spell.blocker).name : "", taskText(project, spell.cause)}});
        }
    }
    return sheet;
}

} // namespace

void addEgressSection(Report& report, const Project& project, const EgressCheck& check)
{
    if (check.places.empty()) {
        return;
    }
    ReportSection section{.label = "Getting out",
                          .title = "Egress",
                          .subtitle =
                              "The walk to the nearest muster point from " + counted(check.places.size(), "work place"),
                          .runsOn = true};
    ReportTable summary{.columns = {{"Work place", LongText},
                                    {"Shortest, m", Number, 1},
                                    {"Longest, m", Number, 1},
                                    {"Limit, m", Number, 1},
                                    {"Outcome"}}};
    ReportTimeline timeline{.key = {keyOf(EgressState::Clear), keyOf(EgressState::TooFar), keyOf(EgressState::CutOff),
                                    keyOf(EgressState::Undecided)}};
    for (const WorkPlaceEgress& place : check.places) {
        summary.rows.push_back(summaryRow(place));
        timeline.rows.push_back(
            {place.name, place.task ? taskText(project, place.task) : "Always in use", barsOf(place)});
        if (summary.rows.back().mark) {
            summary.note =
                "The findings give the days on which a place is cut off or too far, and the task that causes it.";
        }
    }
    if (const std::optional<Period> period = schedulePeriod(project)) {
        timeline.period = *period;
        section.blocks.emplace_back(std::move(timeline));
    }
    section.blocks.emplace_back(std::move(summary));
    report.sections.push_back(std::move(section));
    report.sheets.push_back({spellSheet(project, check)});
}

std::vector<Vec3> wayOf(const Finding& finding, const EgressCheck& check)
{
    if (finding.kind != FindingKind::CutOff && finding.kind != FindingKind::TooFar) {
        return {};
    }
    for (const WorkPlaceEgress& place : check.places) {
        for (const EgressSpell& spell : place.spells) {
            if (place.name == finding.aName && isFault(spell.state) && spell.period.start == finding.time) {
                return spell.path.empty() ? spell.lostPath : spell.path;
            }
        }
    }
    return {};
}

} // namespace gantry
