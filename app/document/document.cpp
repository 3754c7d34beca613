#include "app/document/document.h"

#include "core/base/error.h"
#include "core/project/integrity.h"
#include "db/store.h"

#include <fmt/core.h>

namespace gantry {
namespace {

std::optional<std::string> lastSummary(const std::vector<Change>& changes)
{
    return changes.empty() ? std::nullopt : std::optional(changes.back().summary());
}

bool canBeMade(const Change& change, Project project)
{
    if (!change.appliesTo(project)) {
        return false;
    }
    change.applyTo(project);
    return !firstInconsistency(project);
}

} // namespace

Document::Document(std::unique_ptr<Store> store)
    : m_store(std::move(store)), m_userName(m_store->userName()), m_project(m_store->project()),
      m_revision(m_store->revision())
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

/// Runs `work`, which returns the summary of what it did, and then announces all that differs, others' changes too.
template <typename Work>
void Document::withStore(const Work& work)
{
    Change difference;
    {
        const std::scoped_lock storeLock(m_storeMutex);
        std::string summary = work();
        difference = Change(std::move(summary), snapshot(), m_store->project());
        const std::scoped_lock stateLock(m_stateMutex);
        m_project = m_store->project();
        m_revision = m_store->revision();
    }
    if (!difference.empty()) {
        emit changed(difference);
    }
}

Change Document::commit(const Edit& edit, const Progress& progress)
{
    Change change;
    withStore([&] {
        change = m_store->commit(edit, progress);
        if (!change.empty()) {
            const std::scoped_lock lock(m_stateMutex);
            m_done.push_back(change);
            m_undone.clear();
        }
        return change.summary();
    });
    return change;
}

void Document::refresh()
{
    withStore([&] {
        m_store->refresh();
        return std::string("Changes by others");
    });
}

void Document::undo()
{
    replay(m_done, m_undone, true);
}

void Document::redo()
{
    replay(m_undone, m_done, false);
}

void Document::replay(std::vector<Change>& from, std::vector<Change>& to, bool backward)
{
    withStore([&] {
        if (from.empty()) {
            return std::string();
        }
        const Change& original = from.back();
        const Change change = backward ? original.reversed("Undo: " + original.summary()) : original;
        m_store->commit([&](const Project& project) {
            if (!canBeMade(change, project)) {
                throw Error({.cause = fmt::format("'{}' cannot be {}, as someone else has since changed or built on "
                                                  "what it touched",
                                                  original.summary(), backward ? "undone" : "redone")});
            }
            return Change(change);
        });
        const std::scoped_lock lock(m_stateMutex);
        to.push_back(std::move(from.back()));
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
