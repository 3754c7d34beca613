#include "db/history.h"

#include "core/base/error.h"
#include "core/project/folded_text.h"
#include "db/record_reading.h"
#include "db/revision_writing.h"
#include "db/roles.h"
#include "db/store.h"
#include "db/stored_time.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace gantry {
namespace {

constexpr std::size_t longestName = 200;

bool isNumber(std::string_view text)
{
    return text.find_first_not_of("0123456789") == std::string_view::npos;
}

struct Run {
    std::int64_t revision = 0;
    std::int64_t first = 0;
    std::int64_t last = 0;
};

/// By table, and in order of revision.
std::map<std::string, std::vector<Run>, std::less<>> readRuns(Connection& connection, const std::string& condition)
{
    std::map<std::string, std::vector<Run>, std::less<>> runs;
    connection.query(
        "SELECT table_name, revision, first_id, last_id FROM changes c WHERE " + condition + " ORDER BY revision",
        [&](const Row& row) { runs[row.text(0)].push_back({row.integer(1), row.integer(2), row.integer(3)}); });
    return runs;
}

/// Undoes the runs in `table`, latest first, and calls `undone(revision)` after each revision.
template <typename Record, typename Visit>
void undoRuns(std::span<const Run> runs, std::vector<std::pair<std::int64_t, Record>> olds, Table<Record>& table,
              const Visit& undone)
{
    std::ranges::stable_sort(olds, {}, [](const auto& old) { return old.first; });
    while (!runs.empty()) {
        const std::int64_t revision = runs.back().revision;
        for (; !runs.empty() && runs.back().revision == revision; runs = runs.first(runs.size() - 1)) {
            for (std::int64_t id = std::max<std::int64_t>(runs.back().first, 1);
                 id <= std::min(runs.back().last, table.lastId()); ++id) {
                if (table.find({id}) != nullptr) {
                    table.remove({id});
                }
            }
        }
        for (; !olds.empty() && olds.back().first >= revision; olds.pop_back()) {
            table.put(std::move(olds.back().second));
        }
        undone(revision);
    }
}

using DifferencesByRevision = std::map<std::int64_t, std::vector<RecordDifference>>;

/// Of the records whose `column` is or was that id.
template <typename Record>
void addDifferences(Connection& connection, const Project& latest, std::string_view column, std::int64_t id,
                    DifferencesByRevision& found)
{
    const std::string ids =
        fmt::format("SELECT id FROM {0} WHERE {1} = {2} UNION SELECT id FROM {0}_history WHERE {1} = {2}",
                    Record::table, column, id);
    Project state;
    state.table<Record>().reserveIdsUpTo(latest.table<Record>().lastId());
    connection.query(ids, [&](const Row& row) {
        if (const Record* record = latest.find(Id<Record>{row.integer(0)})) {
            state.put(*record);
        }
    });
    auto runs =
        readRuns(connection, fmt::format("table_name = '{}' AND EXISTS (SELECT 1 FROM ({}) r WHERE r.id BETWEEN "
                                         "c.first_id AND c.last_id)",
                                         Record::table, ids));
    Project after = state;
    undoRuns<Record>(runs[std::string(Record::table)],
                     readOldRecords<Record>(connection, fmt::format("WHERE id IN ({})", ids)), state.table<Record>(),
                     [&](std::int64_t revision) {
                         std::ranges::move(differencesIn(Change({}, state, after), latest, latest),
                                           std::back_inserter(found[revision]));
                         after = state;
                     });
}

} // namespace

std::string describe(const Revision& revision)
{
    return fmt::format("'{}', by {} on {} at {}", revision.summary, revision.author, formatDate(revision.time),
                       formatClock(revision.time));
}

std::vector<Revision> readRevisions(Connection& connection, std::int64_t after)
{
    std::vector<Revision> revisions;
    connection.query(
        fmt::format("SELECT revision, author, time, summary FROM revisions WHERE revision > {} ORDER BY revision",
                    after),
        [&](const Row& row) {
            revisions.push_back({row.integer(0), row.text(1), storedTime(row.text(2)), row.text(3)});
        });
    return revisions;
}

std::int64_t historyHorizon(Connection& connection)
{
    return connection.queryInteger("SELECT coalesce(max(horizon), 0) FROM revisions");
}

std::vector<Revision> revisionsOf(Store& store)
{
    std::vector<Revision> revisions;
    store.read([&](Connection& connection) {
        revisions = readRevisions(connection, 0);
        std::map<std::string, std::pair<std::string, std::int64_t>> names;
        connection.query("SELECT name, coalesce(named, 0) FROM revisions WHERE name IS NOT NULL ORDER BY revision",
                         [&](const Row& row) { names[foldCase(row.text(0))] = {row.text(0), row.integer(1)}; });
        const std::int64_t horizon = historyHorizon(connection);
        for (Revision& revision : revisions) {
            revision.restorable = revision.number >= horizon;
        }
        for (const auto& [folded, name] : names) {
            if (const auto named = std::ranges::lower_bound(revisions, name.second, {}, &Revision::number);
                named != revisions.end() && named->number == name.second) {
                named->names.push_back(name.first);
            }
        }
    });
    return revisions;
}

const Revision& revisionCalled(const std::vector<Revision>& revisions, std::string_view text)
{
    const std::string wanted = foldCase(trimmed(text));
    for (const Revision& revision : revisions) {
        if (std::to_string(revision.number) == wanted || std::ranges::count(revision.names, wanted, foldCase) > 0 ||
            (wanted == "latest" && &revision == &revisions.back())) {
            return revision;
        }
    }
    throw Error({.cause = fmt::format("no revision is numbered or named '{}'; the latest is {}", text,
                                      revisions.empty() ? 0 : revisions.back().number)});
}

std::vector<HistoryEntry> historyOf(Store& store, std::variant<ObjectId, TaskId> subject)
{
    DifferencesByRevision found;
    store.read([&](Connection& connection) {
        std::visit(
            [&]<typename Record>(Id<Record> id) {
                addDifferences<Record>(connection, store.project(), "id", id.value, found);
                addDifferences<Link>(connection, store.project(), std::is_same_v<Record, Task> ? "task" : "object",
                                     id.value, found);
                if constexpr (std::is_same_v<Record, Task>) {
                    addDifferences<Route>(connection, store.project(), "task", id.value, found);
                    addDifferences<Dependency>(connection, store.project(), "successor", id.value, found);
                }
            },
            subject);
    });
    std::vector<HistoryEntry> entries;
    for (Revision& revision : revisionsOf(store)) {
        if (std::vector<RecordDifference>& differences = found[revision.number]; !differences.empty()) {
            entries.push_back({std::move(revision), std::move(differences)});
        }
    }
    return entries;
}

void rewind(Connection& connection, std::int64_t revision, Project& project)
{
    const auto runs = readRuns(connection, fmt::format("revision > {}", revision));
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
        if (const auto own = runs.find(Record::table); own != runs.end()) {
            undoRuns<Record>(own->second,
                             readOldRecords<Record>(connection, fmt::format("WHERE revision > {}", revision)),
                             project.table<Record>(), [](std::int64_t) {});
        }
    });
}

Project projectAt(Store& store, std::int64_t revision)
{
    Project project;
    store.read([&](Connection& connection) {
        if (const std::int64_t horizon = historyHorizon(connection); revision < horizon) {
            throw Error({.file = store.displayName(),
                         .cause = fmt::format("the history before revision {} has been removed", horizon)});
        }
        project = store.project();
        rewind(connection, revision, project);
    });
    return project;
}

std::vector<RecordDifference> compareRevisions(Store& store, std::int64_t from, std::int64_t to)
{
    const Project before = projectAt(store, from);
    const Project after = projectAt(store, to);
    return differencesIn(Change({}, before, after), before, after);
}

Edit revertTo(Store& store, std::int64_t revision)
{
    return [past = projectAt(store, revision), revision](const Project& latest) {
        return Change(fmt::format("Revert to revision {}", revision), latest, past);
    };
}

void nameRevision(Store& store, const std::string& name, std::optional<std::int64_t> revision)
{
    const std::string text(trimmed(name));
    if (isNumber(text) || foldCase(text) == "latest" || text.size() > longestName) {
        throw Error({.cause = "a revision's name cannot be blank, a number, 'latest', or over 200 bytes long"});
    }
    const std::vector<Revision> revisions = revisionsOf(store);
    const auto holder = std::ranges::find_if(
        revisions, [&](const Revision& one) { return std::ranges::count(one.names, foldCase(text), foldCase) > 0; });
    if (revision && holder != revisions.end()) {
        throw Error({.cause = fmt::format("revision {} is named '{}' already", holder->number, text)});
    }
    if (!revision && holder == revisions.end()) {
        throw Error({.cause = fmt::format("no revision is named '{}'", text)});
    }
    store.administer([&](Connection& connection) {
        requireRole(store.role(), Role::Planner, "name its revisions");
        if (const std::int64_t horizon = historyHorizon(connection); revision && *revision < horizon) {
            throw Error({.cause = fmt::format("the history before revision {} has been removed, so a name would keep "
                                              "nothing",
                                              horizon)});
        }
        insertRevision(connection, {.revision = store.revision() + 1,
                                    .summary = revision ? fmt::format("Name revision {} '{}'", *revision, text)
                                                        : fmt::format("Remove the name '{}'", text),
                                    .name = text,
                                    .named = revision});
    });
}

std::vector<std::int64_t> revisionsTouching(Connection& connection, std::int64_t after, const Change& change)
{
    auto runs = readRuns(connection, fmt::format("revision > {}", after));
    std::set<std::int64_t> revisions;
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
        const RecordChanges<Record>& ours = change.of<Record>();
        for (const Run& run : runs[std::string(Record::table)]) {
            const auto first = std::ranges::lower_bound(ours, Id<Record>{run.first}, {}, &RecordChange<Record>::id);
            if (first != ours.end() && first->id().value <= run.last) {
                revisions.insert(run.revision);
            }
        }
    });
    return {revisions.begin(), revisions.end()};
}

} // namespace gantry
