#include "core/schedule/links.h"

#include "core/project/ancestry.h"
#include "core/schedule/link_rules.h"

#include <unordered_map>
#include <unordered_set>

namespace gantry {

void linkObjects(Project& draft, std::span<const ObjectId> objects, TaskId task, std::optional<LinkKind> kind)
{
    const LinkKind as = kind.value_or(draft.at(task).kind);
    std::unordered_map<ObjectId, LinkId> existing;
    for (const Link& link : draft.links()) {
        if (link.task == task) {
            existing[link.object] = link.id;
        }
    }
    for (const ObjectId object : objects) {
        if (!draft.at(object).isGroup()) {
            existing[object] = draft.put(Link{.id = existing[object], .object = object, .task = task, .kind = as});
        }
    }
    draft.table<LinkExclusion>().removeIf(
        [&](const LinkExclusion& exclusion) { return exclusion.task == task && existing.contains(exclusion.object); });
}

void unlinkObjects(Project& draft, std::span<const ObjectId> objects, TaskId task)
{
    const std::unordered_set<ObjectId> chosen(objects.begin(), objects.end());
    const auto isMeant = [&](const Link& link) {
        return chosen.contains(link.object) && (!task || isAtOrBelow(draft, link.task, {task}));
    };
    draft.table<Link>().removeIf(isMeant);

    // Only what a rule would bring back is excluded, so that a pattern written later still works.
    Project relinked = draft;
    applyLinkRules(relinked);
    for (const Link& link : relinked.links()) {
        if (isMeant(link)) {
            draft.put(LinkExclusion{.object = link.object, .task = link.task});
        }
    }
}

} // namespace gantry
