#include "app/document/document.h"

#include "core/base/error.h"
#include "core/project/integrity.h"
#include "core/project/name_pattern.h"
#include "db/store.h"

#include <fmt/format.h>

#include <set>

namespace gantry {
namespace {

constexpr std::string_view byOthers = "Changes by others";

template <typename Step>
std::optional<std::string> lastSummary(const std::vector<Step>& steps)
{
    return steps.empty() ? std::nullopt : std::optional(steps.back().change.summary());
}

/// Those who touched the same records or, if nobody did, who may have built on them.
std::string whoAndWhat(Store& store, std::int64_t since, const Change& change)
{
    constexpr std::size_t mostNamed = 3;
    std::vector<Revision> others = store.othersSince(since, &change);
    others = others.empty() ? store.othersSince(since) : others;
    std::string text;
    for (const Revision& revision : std::span(others).last(std::min(others.size(), mostNamed))) {
        text += (text.empty() ? ": " : "; ") + describe(revision);
    }
    return text;
}

/// Whether a record that the change has put into the project shares its key with another.
template <typename Record, typename KeyOf>
bool repeats(const Change& change, const Project& project, const KeyOf& keyOf)
{
    std::set<std::invoke_result_t<KeyOf, const Record&>> keys;
    for (const RecordChange<Record>& one : change.of<Record>()) {
        if (one.after) {
            keys.insert(keyOf(*one.after));
        }
    }
    const auto hasOne = [&](const Record& record) { return keys.contains(keyOf(record)); };
    return !keys.empty() && std::ranges::count_if(project.table<Record>(), hasOne) > std::ssize(keys);
}

/// One line for each UNIQUE of the schema.
bool repeatsAKey(const Change& change, const Project& project)
{
    const auto foldedName = [](const auto& record) { return foldCase(record.name); };
    return repeats<Schedule>(change, project, [](const Schedule& schedule) { return schedule.name; }) ||
           repeats<Task>(change, project, [](const Task& task) { return std::pair(task.schedule, task.code); }) ||
           repeats<Link>(change, project, [](const Link& link) { return std::pair(link.object, link.task); }) ||
           repeats<Finding>(change, project, [](const Finding& one) { return std::pair(one.test, one.code); }) ||
           repeats<ClashTest>(change, project, foldedName) || repeats<Crane>(change, project, foldedName) ||
           repeats<CameraPath>(change, project, foldedName) || repeats<ObjectSet>(change, project, foldedName) ||
           repeats<SavedView>(change, project, foldedName) || repeats<EgressPoint>(change, project, foldedName);
}

bool canBeMade(const Change& change, Project project)
{
    if (!change.appliesTo(project)) {
        return false;
    }
    change.applyTo(project);
    return !firstInconsistency(project) && !repeatsAKey(change, project);
}

} // namespace

Document::Document(std::unique_ptr<Store> store)
    : m_store(std::move(store)), m_userName(m_store->userName()), m_project(m_store->project()),
      m_revision(m_store->revision()), m_role(m_store->role())
{
}

Document::~Document() = default;

std::unique_ptr<Document> Document::open(const std::string& location, const Progress& progress)
{
    return std::unique_ptr<Document>(new Document(std::make_unique<Store>(Store::open(location, progress))));
}

std::unique_ptr<Document> Document::create(const std::string& location, const Edit& first, const Progress& progress)
{
    return std::unique_ptr<Document>(new Document(std::make_unique<Store>(Store::create(location, first, progress))));
}

bool Document::exists(const std::string& location)
{
    return Store::exists(location);
}

std::string Document::displayLocation() const
{
    return m_store->displayName();
}

Project Document::snapshot() const
{
    const std::scoped_lock lock(m_stateMutex);
    return m_project;
}

std::int64_t Document::revision() const
{
    const std::scoped_lock lock(m_stateMutex);
    return m_revision;
}

Role Document::role() const
{
    const std::scoped_lock lock(m_stateMutex);
    return m_role;
}

bool Document::isOnServer() const
{
    return m_store->isOnServer();
}

/// Runs `work`, which returns the summary of what it did, and then announces all that differs, others' changes too.
void Document::withStore(const std::function<std::string()>& work)
{
    const std::scoped_lock lock(m_storeMutex);
    std::string summary(byOthers);
    try {
        summary = work();
    } catch (...) {
        announce(std::move(summary)); // It may have caught up before it failed.
        throw;
    }
    announce(std::move(summary));
}

void Document::announce(std::string summary)
{
    const Change difference(std::move(summary), snapshot(), m_store->project());
    {
        const std::scoped_lock lock(m_stateMutex);
        m_project = m_store->project();
        m_revision = m_store->revision();
        m_role = m_store->role();
    }
    if (!difference.empty()) {
        emit changed(difference);
    }
}

Change Document::commit(const Edit& edit, const Progress& progress, std::optional<std::int64_t> basis)
{
    Change change;
    withStore([&] {
        change = m_store->commit(edit, progress, basis);
        if (!change.empty()) {
            const std::scoped_lock lock(m_stateMutex);
            m_done.push_back({change, m_store->revision()});
            m_undone.clear();
        }
        return change.summary();
    });
    return change;
}

void Document::use(const std::function<void(Store&)>& work)
{
    withStore([&] {
        work(*m_store);
        return std::string(byOthers);
    });
}

void Document::refresh()
{
    use(&Store::refresh);
}

void Document::undo(const Progress& progress)
{
    replay(m_done, m_undone, true, progress);
}

void Document::redo(const Progress& progress)
{
    replay(m_undone, m_done, false, progress);
}

void Document::replay(std::vector<Step>& from, std::vector<Step>& to, bool backward, const Progress& progress)
{
    withStore([&] {
        if (from.empty()) {
            return std::string();
        }
        const Change& original = from.back().change;
        const Change change = backward ? original.reversed("Undo: " + original.summary()) : original;
        if (m_store
                ->commit([&](const Project& project) { return canBeMade(change, project) ? change : Change(); },
                         progress)
                .empty()) {
            const std::string cause = fmt::format(
                "'{}' cannot be {}, as someone else has since changed or built on what it touched{}",
                original.summary(), backward ? "undone" : "redone", whoAndWhat(*m_store, from.back().revision, change));
            // It would otherwise bar the way to every step before it.
            const std::scoped_lock lock(m_stateMutex);
            from.pop_back();
            throw Error({.cause = cause});
        }
        const std::scoped_lock lock(m_stateMutex);
        to.push_back({std::move(from.back().change), m_store->revision()});
        from.pop_back();
        return change.summary();
    });
}

std::optional<std::string> Document::undoSummary() const
{
    const std::scoped_lock lock(m_stateMutex);
    return lastSummary(m_done);
}

std::optional<std::string> Document::redoSummary() const
{
    const std::scoped_lock lock(m_stateMutex);
    return lastSummary(m_undone);
}

} // namespace gantry
