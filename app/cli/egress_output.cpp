#include "app/cli/egress_output.h"

#include "app/cli/text_output.h"
#include "core/base/number_text.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Json pathJson(std::span<const Vec3> path)
{
    Json points = Json::array();
    for (const Vec3& point : path) {
        points.push_back(toJson(point));
    }
    return points;
}

Json numberJson(std::optional<double> number)
{
    return number ? Json(*number) : Json();
}

Json timeJson(SiteTime time)
{
    return isOpenEnd(time) ? Json() : toJson(std::optional(time));
}

Json taskJson(const Project& project, TaskId task)
{
    return task ? Json(project.at(task).code) : Json();
}

Json spellJson(const Project& project, const EgressSpell& spell)
{
    return {{"from", timeJson(spell.period.start)},
            {"until", timeJson(spell.period.finish)},
            {"state", wordFor(spell.state)},
            {"start", toJson(spell.from)},
            {"muster", spell.muster ? Json(project.at(spell.muster).name) : Json()},
            {"length", spell.muster ? Json(spell.lengthMetres) : Json()},
            {"limit", numberJson(spell.limitMetres)},
            {"blocked_by", spell.blocker ? Json(project.at(spell.blocker).name) : Json()},
            {"cause", taskJson(project, spell.cause)},
            {"path", pathJson(spell.path)}};
}

Json findingJson(const Project& project, const Finding& finding)
{
    Json periods = Json::array();
    for (const Period& period : finding.periods) {
        periods.push_back({{"from", timeJson(period.start)}, {"until", timeJson(period.finish)}});
    }
    return {{"id", finding.code},
            {"kind", wordFor(finding.kind)},
            {"place", finding.aName},
            {"periods", std::move(periods)},
            {"length", finding.kind == FindingKind::TooFar ? Json(finding.metres) : Json()},
            {"blocked_by", finding.b ? Json(finding.bName) : Json()},
            {"task", taskJson(project, finding.task)},
            {"point", toJson(finding.point)},
            {"status", wordFor(finding.status)},
            {"detail", finding.detail}};
}

TextRow rowOf(const Project& project, const WorkPlaceEgress& place)
{
    const auto day = [](SiteTime time) { return isOpenEnd(time) ? "" : formatDate(time); };
    TextRow row{place.name, place.task ? project.at(place.task).code : "", "", "", "", "", "not checked"};
    if (place.spells.empty()) {
        return row;
    }
    row[2] = day(place.spells.front().period.start);
    row[3] = day(place.spells.back().period.finish);
    if (const EgressSpell& longest = *std::ranges::max_element(place.spells, {}, &EgressSpell::lengthMetres);
        longest.muster) {
        row[4] = fmt::format("{:.1f}", longest.lengthMetres);
        row[5] = project.at(longest.muster).name;
    }
    for (const EgressState state :
         {EgressState::Clear, EgressState::Undecided, EgressState::TooFar, EgressState::CutOff}) {
        if (std::ranges::count(place.spells, state, &EgressSpell::state) > 0) {
            row[6] = wordFor(state);
        }
    }
    return row;
}

} // namespace

Json wayJson(const WalkingWay& way)
{
    const bool found = way.outcome == WayOutcome::Found;
    return {{"reachable", found},         {"length", found ? Json(way.lengthMetres) : Json()},
            {"path", pathJson(way.path)}, {"out_of_budget", way.outcome == WayOutcome::OutOfBudget},
            {"steps", way.steps},         {"ground", numberJson(way.openGround)}};
}

std::string wayText(const WalkingWay& way)
{
    if (way.outcome == WayOutcome::OutOfBudget) {
        return fmt::format("The search gave up after {}, so there may yet be a way. Give it more with --budget.\n",
                           counted(way.steps, "step"));
    }
    if (way.outcome != WayOutcome::Found) {
        return "There is no way on foot. If a door is in the way, mark it with `gantry doors`; if the model leaves out "
               "the ground, give --ground Z.\n";
    }
    const double seconds = way.lengthMetres / WalkerSettings().walkMetresPerSecond;
    const double rise = way.path.back().z - way.path.front().z;
    return fmt::format("The shortest way is {:.1f} m long, about {}{}. --json gives its {} points.\n", way.lengthMetres,
                       seconds < 90 ? fmt::format("{:.0f} s", seconds) : fmt::format("{:.0f} min", seconds / 60),
                       std::abs(rise) < 0.5
                           ? ""
                           : fmt::format(", and ends {:.1f} m {}", std::abs(rise), rise > 0 ? "higher" : "lower"),
                       way.path.size());
}

Json egressJson(const Project& project, const EgressCheck& check, std::span<const Finding> findings)
{
    Json places = Json::array();
    for (const WorkPlaceEgress& place : check.places) {
        Json periods = Json::array();
        for (const EgressSpell& spell : place.spells) {
            periods.push_back(spellJson(project, spell));
        }
        places.push_back({{"name", place.name},
                          {"zone", static_cast<bool>(place.zone)},
                          {"task", taskJson(project, place.task)},
                          {"periods", std::move(periods)}});
    }
    Json faults = Json::array();
    for (const Finding& finding : findings) {
        faults.push_back(findingJson(project, finding));
    }
    return {{"findings", std::move(faults)}, {"places", std::move(places)}, {"ground", numberJson(check.openGround)}};
}

std::string egressText(const Project& project, const EgressCheck& check, std::span<const Finding> findings)
{
    std::vector<TextRow> rows{{"Work place", "Task", "From", "Until", "Longest walk, m", "To", "At worst"}};
    for (const WorkPlaceEgress& place : check.places) {
        rows.push_back(rowOf(project, place));
    }
    std::string text = check.places.empty() ? "" : tableText(rows) + '\n';
    for (const Finding& finding : findings) {
        text += fmt::format("{} ({}): {}.\n", finding.code, wordFor(finding.status), printable(finding.detail));
    }
    return findings.empty() ? text + "No work place was found cut off or too far from a muster point.\n" : text;
}

} // namespace gantry
