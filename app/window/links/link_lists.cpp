#include "app/window/links/link_lists.h"

#include "app/window/shell/text.h"
#include "core/schedule/link_audit.h"
#include "core/schedule/link_rules.h"
#include "core/schedule/rule_outcome.h"

namespace gantry {
namespace {

template <typename Key>
QString countIn(const std::unordered_map<Key, std::size_t>& counts, Key key)
{
    return Wording::count(counts.contains(key) ? counts.at(key) : 0);
}

} // namespace

LinkLists::LinkLists(Project project) : m_project(std::move(project)), m_linksOfRules(linksOfEachRule(m_project))
{
    LinkAudit audit = auditLinks(m_project);
    m_lists = {{
        {tr("Objects with no task"), tr("They stand from the first day, so a lost link looks like finished work."),
         true, std::move(audit.unlinkedObjects)},
        {tr("Tasks with no objects"),
         tr("They show nothing in the model. Select objects, then link them to one."),
         true,
         {},
         std::move(audit.emptyTasks)},
        {tr("Rules that match nothing"),
         tr("A name or a property may have changed in the latest import."),
         true,
         {},
         {},
         std::move(audit.idleRules)},
        {tr("Dropped tasks"),
         tr("They are no longer in the schedule's file, and were kept for their objects."),
         true,
         {},
         std::move(audit.orphanedTasks)},
        {tr("Cranes and zones with no task"), tr("Such a crane is on site throughout, and no task claims such a zone."),
         false, std::move(audit.unlinkedZones)},
        {tr("Existing objects"), tr("They are there before the work starts, and need no task.")},
        {tr("All rules"), tr("Rules link again after every import. Links made by hand stay as they are.")},
    }};
    for (const CraneId crane : audit.unlinkedCranes) {
        std::ranges::copy(m_project.at(crane).parts, std::back_inserter(m_lists[Equipment].objects));
    }
    for (const Object& object : m_project.objects()) {
        if (!object.isGroup() && isExisting(object)) {
            m_lists[Existing].objects.push_back(object.id);
        }
    }
    for (const LinkRule& rule : m_project.table<LinkRule>()) {
        m_lists[Rules].rules.push_back(rule.id);
    }
    for (const Link& link : m_project.links()) {
        ++m_linksOfTasks[link.task];
    }
}

std::vector<RowTable::Column> LinkLists::columnsOf(Kind kind)
{
    if (kind == EmptyTasks || kind == DroppedTasks) {
        return {{tr("Task"), 5}, {tr("Under"), 3}, {tr("Dates"), 3}, {tr("Objects")}};
    }
    if (kind == IdleRules || kind == Rules) {
        return {{tr("Rule"), 8}, {tr("As"), 2}, {tr("Links")}};
    }
    return {{tr("Object"), 5}, {tr("Under"), 3}, {tr("Model"), 3}};
}

QStringList LinkLists::cellsOf(Kind kind, std::size_t row) const
{
    const List& list = m_lists.at(kind);
    if (!list.tasks.empty()) {
        const Task& task = m_project.at(list.tasks.at(row));
        return {Wording::task(task), task.parent ? toQt(m_project.at(task.parent).name) : QString(),
                Wording::period(task.period()), countIn(m_linksOfTasks, task.id)};
    }
    if (!list.rules.empty()) {
        const LinkRule& rule = m_project.at(list.rules.at(row));
        return {toQt(describeRule(m_project, rule)), rule.kind ? Wording::kind(*rule.kind) : tr("The task's own"),
                countIn(m_linksOfRules, rule.id)};
    }
    const Object& object = m_project.at(list.objects.at(row));
    return {Wording::name(object), object.parent ? Wording::name(m_project.at(object.parent)) : QString(),
            toQt(m_project.at(object.model).name)};
}

} // namespace gantry
