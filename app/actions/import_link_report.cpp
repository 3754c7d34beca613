#include "app/actions/import_link_report.h"

#include "core/base/number_text.h"
#include "core/project/object_role.h"
#include "core/schedule/guid_links.h"
#include "core/schedule/link_rules.h"

#include <fmt/format.h>

namespace gantry {
namespace {

constexpr std::size_t mostIdleRulesNamed = 5;

std::unordered_set<ObjectId> linkedObjects(const Project& project)
{
    std::unordered_set<ObjectId> linked;
    for (const Link& link : project.links()) {
        linked.insert(link.object);
    }
    return linked;
}

void warnOfUnknownGuids(ImportResult& result, const Project& project)
{
    if (std::ranges::all_of(project.tasks(), [](const Task& task) { return task.objectGuids.empty(); })) {
        return;
    }
    std::unordered_set<std::string> known;
    for (const Object& object : project.objects()) {
        known.insert(canonicalGuid(object.guid));
        for (const std::string& guid : object.formerGuids) {
            known.insert(canonicalGuid(guid));
        }
    }
    for (const DeletedObject& gone : project.table<DeletedObject>()) {
        known.insert(canonicalGuid(gone.guid));
    }
    std::size_t unknown = 0;
    std::string first;
    for (const Task& task : project.tasks()) {
        for (const std::string& guid : task.objectGuids) {
            if (known.insert(canonicalGuid(guid)).second && unknown++ == 0) {
                first = fmt::format("{} in task {}", guid, task.code);
            }
        }
    }
    if (unknown > 0) {
        result.warnings.push_back(
            fmt::format("the schedule names {} that no object has, starting with {}", counted(unknown, "GUID"), first));
    }
}

} // namespace

void reportOnLinks(ImportResult& result, const Project& before, const Project& after,
                   std::span<const LinkRuleId> idleRules)
{
    if (after.objects().empty() || after.tasks().empty()) {
        return;
    }
    for (const LinkRuleId rule : idleRules.first(std::min(idleRules.size(), mostIdleRulesNamed))) {
        result.warnings.push_back(
            fmt::format("the link rule {} matches no object", describeRule(after, after.at(rule))));
    }
    if (idleRules.size() > mostIdleRulesNamed) {
        result.warnings.push_back("no object matches " + counted(idleRules.size() - mostIdleRulesNamed, "more rule"));
    }
    warnOfUnknownGuids(result, after);

    const std::unordered_set<ObjectId> wereLinked = linkedObjects(before);
    const std::unordered_set<ObjectId> linked = linkedObjects(after);
    std::size_t objects = 0;
    std::size_t newAndUnlinked = 0;
    std::vector<const Object*> lost;
    for (const Object& object : after.objects()) {
        // A room or a work zone that has no task is not there at all.
        if (object.isGroup() || (!linked.contains(object.id) && roleOf(object) == ObjectRole::Zone)) {
            continue;
        }
        ++objects;
        if (!linked.contains(object.id)) {
            newAndUnlinked += before.find(object.id) == nullptr && !wereLinked.empty() ? 1 : 0;
            if (wereLinked.contains(object.id)) {
                lost.push_back(&object);
            }
        }
    }
    if (lost.size() == 1) {
        result.warnings.push_back(
            fmt::format("'{}' loses its last link, and so stands from the first day", lost.front()->name));
    } else if (!lost.empty()) {
        result.warnings.push_back(
            fmt::format("{}, such as '{}', lose their last links, and so stand from the first day",
                        counted(lost.size(), "object"), lost.front()->name));
    }
    const std::string rest = newAndUnlinked > 0 ? fmt::format(" ({} new)", formatCount(newAndUnlinked)) : "";
    result.notes.push_back(
        fmt::format("Linked to tasks: {} of {}{}", formatCount(linked.size()), counted(objects, "object"),
                    linked.size() < objects ? "; the rest" + rest + " stand from the first day" : ""));
}

} // namespace gantry
