#include "app/report/finding_text.h"

#include "app/report/finding_view.h"
#include "app/report/report_text.h"
#include "core/analysis/finding_groups.h"
#include "core/analysis/rehearsal_findings.h"

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr std::size_t mostPeriodsListed = 4;

std::string periodText(const Period& period)
{
    if (isOpenEnd(period.start)) {
        return isOpenEnd(period.finish) ? "always" : "until " + shortDate(period.finish);
    }
    return isOpenEnd(period.finish) ? "from " + shortDate(period.start) : shortDates(period);
}

std::string whenText(const Finding& finding)
{
    std::vector<std::string> parts;
    if (finding.time) {
        parts.push_back(shortTime(*finding.time));
    }
    if (finding.at) {
        parts.push_back(fmt::format("{:.0f}% along the route", 100 * *finding.at));
    }
    for (const Period& period : std::span(finding.periods).first(std::min(finding.periods.size(), mostPeriodsListed))) {
        // A rehearsal's one period only says how long it lasts.
        const bool startsThen = finding.time == period.start && !isOpenEnd(period.finish);
        parts.push_back(startsThen ? "until " + shortDate(period.finish) : periodText(period));
    }
    if (finding.periods.size() > mostPeriodsListed) {
        parts.push_back(fmt::format("and {} more", finding.periods.size() - mostPeriodsListed));
    }
    return capitalised(joinedFacts(parts, ", "));
}

std::string objectText(const Project& project, const Finding& finding, ObjectId id, const std::string& name)
{
    if (const Object* object = project.find(id)) {
        return fmt::format("{} ({})", name, project.at(object->model).name);
    }
    return name.empty() || isOfRehearsal(finding.kind) ? name : name + " (deleted)";
}

} // namespace

std::string kindText(FindingKind kind)
{
    constexpr std::array<std::string_view, wordsFor(FindingKind{}).size()> words{
        "Hard clash",    "Duplicate",    "Clearance",     "Collision",    "Two movers",  "Near miss",
        "Work zone",     "Out of reach", "Over capacity", "Booked twice", "Unsupported", "Dependency",
        "Removed early", "Shut out",     "Cut off",       "Too far"};
    return std::string(words.at(static_cast<std::size_t>(kind)));
}

std::string headlineOf(const Finding& finding)
{
    return isOfRehearsal(finding.kind) ? rehearsalSentence(finding) : finding.aName + " and " + finding.bName;
}

std::string measureOf(const Finding& finding)
{
    if (finding.kind == FindingKind::Hard) {
        return lengthText(finding.metres) + " deep";
    }
    if (finding.kind == FindingKind::Clearance || finding.kind == FindingKind::NearMiss) {
        return finding.metres > 0 ? lengthText(finding.metres) + " apart" : "touching";
    }
    return {};
}

std::string taskText(const Project& project, TaskId task)
{
    const Task* found = project.find(task);
    return found == nullptr ? std::string() : joinedFacts({found->code, found->name}, " ");
}

std::string placeText(const Vec3& point)
{
    const Vec3 rounded = glm::round(point * 1000.0) / 1000.0 + 0.0;
    return fmt::format("X {:.3f}, Y {:.3f}, Z {:.3f}", rounded.x, rounded.y, rounded.z);
}

std::vector<ReportFact> factsOf(const Project& project, const Finding& finding)
{
    const auto markOf = [&](ObjectId object, std::size_t side) {
        return object ? std::optional(pairColours.at(side)) : std::nullopt;
    };
    const bool ofRehearsal = isOfRehearsal(finding.kind);
    std::vector<ReportFact> facts{
        {"Kind", joinedFacts({kindText(finding.kind), measureOf(finding)}, ", ")},
        {ofRehearsal ? "Subject" : "Object A", objectText(project, finding, finding.a, finding.aName),
         markOf(finding.a, 0)},
        {ofRehearsal ? "Involves" : "Object B", objectText(project, finding, finding.b, finding.bName),
         markOf(finding.b, 1)},
        {"Place", hasPlace(finding) ? placeText(finding.point) : ""},
        {"Level", levelOf(project, finding).value_or("")},
        {"When", whenText(finding)},
        {"Task", taskText(project, finding.task)},
        {"Other task", taskText(project, finding.otherTask)},
        {"Assigned to", finding.assignee},
    };
    std::erase_if(facts, [](const ReportFact& fact) { return fact.value.empty(); });
    return facts;
}

} // namespace gantry
