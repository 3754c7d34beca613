#include "core/analysis/egress/egress_findings.h"

#include "core/schedule/task_queries.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

std::string codeOf(const WorkPlaceEgress& place, const EgressSpell& spell)
{
    return fmt::format("{}{}{}", spell.state == EgressState::CutOff ? 'E' : 'F',
                       place.zone ? fmt::format("{}-{}", place.zone.value, place.task.value)
                                  : fmt::format("P{}", place.point.value),
                       spell.blocker ? fmt::format("-{}", spell.blocker.value) : "");
}

std::string daysOf(std::span<const Period> periods)
{
    const Period& first = periods.front();
    const std::string others = periods.size() == 1   ? ""
                               : periods.size() == 2 ? " and once more"
                                                     : fmt::format(" and {} more times", periods.size() - 1);
    if (isOpenEnd(first.start)) {
        return "";
    }
    if (isOpenEnd(first.finish)) {
        return " from " + formatDate(first.start) + " on";
    }
    const std::string lastDay = formatDate(first.finish - std::chrono::seconds(1));
    return (formatDate(first.start) == lastDay ? " on " : " from " + formatDate(first.start) + " to ") + lastDay +
           others;
}

/// `spell` is the one with the longest walk.
std::string sentenceOf(const Project& project, const Finding& finding, const EgressSpell& spell)
{
    std::string text = finding.kind == FindingKind::CutOff
                           ? fmt::format("{} is cut off{}", finding.aName, daysOf(finding.periods))
                           : fmt::format("{} is {:.1f} m from {}, where {:g} m is the limit{}{}", finding.aName,
                                         spell.lengthMetres, project.at(spell.muster).name, *spell.limitMetres,
                                         isOpenEnd(finding.periods.front().start) ? "" : ",", daysOf(finding.periods));
    if (spell.blocker) {
        const std::string task = spell.cause ? describeTask(project.at(spell.cause)) : "a task";
        text += spell.blockerIsGone ? fmt::format(": {} takes away {}", task, finding.bName)
                                    : fmt::format(": {} puts {} in the way", task, finding.bName);
    }
    return text;
}

Finding findingOf(const Project& project, const WorkPlaceEgress& place, std::span<const EgressSpell* const> spells)
{
    const EgressSpell& first = *spells.front();
    const EgressSpell& longest = **std::ranges::max_element(spells, {}, &EgressSpell::lengthMetres);
    Finding finding{.code = codeOf(place, first),
                    .a = place.zone,
                    .b = first.blocker,
                    .aName = place.name,
                    .bName = first.blocker ? project.at(first.blocker).name : "",
                    .kind = first.state == EgressState::CutOff ? FindingKind::CutOff : FindingKind::TooFar,
                    .metres = longest.lengthMetres,
                    .point = first.blocker ? first.blockedAt : first.from,
                    .task = first.cause ? first.cause : place.task,
                    .otherTask = first.cause && first.cause != place.task ? place.task : TaskId(),
                    .time = isOpenEnd(first.period.start) ? std::nullopt : std::optional(first.period.start)};
    for (const EgressSpell* spell : spells) {
        if (finding.periods.empty() || finding.periods.back().finish != spell->period.start) {
            finding.periods.push_back(spell->period);
        }
        finding.periods.back().finish = spell->period.finish;
    }
    finding.detail = sentenceOf(project, finding, longest);
    return finding;
}

} // namespace

std::vector<Finding> egressFindings(const Project& project, const EgressCheck& check)
{
    std::vector<Finding> findings;
    for (const WorkPlaceEgress& place : check.places) {
        std::map<std::string, std::vector<const EgressSpell*>> faults;
        for (const EgressSpell& spell : place.spells) {
            if (isFault(spell.state)) {
                faults[codeOf(place, spell)].push_back(&spell);
            }
        }
        for (const auto& [code, spells] : faults) {
            findings.push_back(findingOf(project, place, spells));
        }
    }
    std::ranges::stable_sort(findings, {}, &Finding::time);
    return findings;
}

Rehearsal findEgressFaults(const Scene& scene, const Solids& solids, const RehearsalQuery& query,
                           const Progress& progress)
{
    const Project& project = scene.project();
    const auto check = std::make_shared<const EgressCheck>(
        checkEgress(scene, solids, {.search = {.threads = query.threads}}, progress));
    Rehearsal found{.findings = egressFindings(project, *check), .warnings = check->warnings, .egress = check};
    const auto isAsked = [&](TaskId task) { return task && isWithin(project, task, query.task); };
    std::erase_if(found.findings, [&](const Finding& finding) {
        return query.task && !isAsked(finding.task) && !isAsked(finding.otherTask);
    });
    return found;
}

} // namespace gantry
