#include "app/cli/finding_output.h"

#include "core/analysis/findings.h"
#include "core/analysis/rehearsal_findings.h"

namespace gantry {
namespace {

Json decisionJson(const Project& project, const Finding& finding, CommentsByCode& comments)
{
    Json remarks = Json::array();
    for (const Comment* comment : comments[finding.code]) {
        remarks.push_back({{"author", comment->author}, {"time", toJson(comment->time)}, {"text", comment->text}});
    }
    return {{"test", nameJson(project, finding.test)},
            {"status", wordFor(finding.status)},
            {"out_of_date", isOutOfDate(project, finding)},
            {"assignee", textJson(finding.assignee)},
            {"comments", std::move(remarks)}};
}

Json clashJson(const Finding& finding)
{
    Json periods = Json::array();
    for (const Period& period : finding.periods) {
        periods.push_back({{"from", endJson(period.start)}, {"until", endJson(period.finish)}});
    }
    return {{"id", finding.code},
            {"a", finding.aName},
            {"b", finding.bName},
            {"a_id", idJson(finding.a)},
            {"b_id", idJson(finding.b)},
            {"kind", wordFor(finding.kind)},
            {finding.kind == FindingKind::Clearance ? "distance" : "depth", finding.metres},
            {"point", toJson(finding.point)},
            {"from", toJson(firstMet(finding))},
            {"until", toJson(lastMet(finding))},
            {"periods", std::move(periods)}};
}

Json rehearsedJson(const Project& project, const Finding& finding)
{
    const bool meets = finding.kind <= FindingKind::Zone;
    const std::string first = meets ? "mover" : "object";
    const std::string second = meets ? "obstacle" : "other_object";
    Json entry{{"id", finding.code}, {"kind", wordFor(finding.kind)}};
    entry[first] = finding.a || meets ? textJson(finding.aName) : Json();
    entry[second] = finding.b || meets ? textJson(finding.bName) : Json();
    entry[first + "_id"] = idJson(finding.a);
    entry[second + "_id"] = idJson(finding.b);
    entry.update({{"task", codeJson(project, finding.task)},
                  {"other_task", codeJson(project, finding.otherTask)},
                  {"time", toJson(finding.time)},
                  {"at", numberJson(finding.at)},
                  {"point", finding.a ? toJson(finding.point) : Json()},
                  {"detail", rehearsalSentence(finding)}});
    if (finding.kind == FindingKind::NearMiss) {
        entry["distance"] = finding.metres;
    }
    return entry;
}

const char* listOf(FindingKind kind)
{
    if (kind <= FindingKind::Moving) {
        return "collisions";
    }
    if (kind <= FindingKind::Zone) {
        return kind == FindingKind::Zone ? "zones" : "near_misses";
    }
    if (kind <= FindingKind::RemovedBeforeBuilt) {
        return kind <= FindingKind::DoubleBooked ? "cranes" : "sequence";
    }
    return kind == FindingKind::OutsideAccess ? "access" : "egress";
}

} // namespace

Json clashesJson(const Project& project, std::span<const Finding> findings, std::optional<Grouping> grouping)
{
    CommentsByCode comments = commentsByCode(project);
    Json document{{"clashes", Json::array()}};
    for (const Finding& finding : findings) {
        document["clashes"].emplace_back(clashJson(finding)).update(decisionJson(project, finding, comments));
    }
    if (grouping) {
        document["groups"] = Json::array();
        for (const FindingGroup& group : groupFindings(project, findings, *grouping)) {
            Json ids = Json::array();
            for (const std::size_t member : group.members) {
                ids.push_back(findings[member].code);
            }
            document["groups"].push_back({{"name", group.name}, {"clashes", std::move(ids)}});
        }
    }
    return document;
}

Json rehearsalJson(const Project& project, std::span<const Finding> findings)
{
    CommentsByCode comments = commentsByCode(project);
    Json document;
    for (const char* list : {"collisions", "near_misses", "zones", "cranes", "sequence", "access", "egress"}) {
        document[list] = Json::array();
    }
    for (const Finding& finding : findings) {
        document[listOf(finding.kind)]
            .emplace_back(rehearsedJson(project, finding))
            .update(decisionJson(project, finding, comments));
    }
    return document;
}

} // namespace gantry
