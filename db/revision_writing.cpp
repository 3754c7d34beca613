#include "db/revision_writing.h"

#include "db/columns.h"
#include "db/record_reading.h"
#include "db/wall_clock.h"

#include <QUuid>

#include <fmt/format.h>

namespace gantry {
namespace {

/// Bounds the memory that rows take on their way, and the time until a cancel is seen.
constexpr std::size_t rowsPerBatch = 20000;

std::string insertRevision(Connection& connection, std::int64_t revision, const std::string& summary)
{
    std::string token = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    Cells cells{revision, token, connection.userName()};
    writeValue(cells, wallClock());
    writeValue(cells, summary);
    connection.insert("revisions", {"revision", "token", "author", "time", "summary"}, cells);
    return token;
}

template <typename Record>
void addRuns(Cells& runs, std::int64_t revision, const RecordChanges<Record>& changes)
{
    std::string_view runAction;
    for (const RecordChange<Record>& change : changes) {
        const std::string_view action = !change.before ? "add" : (change.after ? "change" : "remove");
        const std::int64_t id = change.id().value;
        if (action == runAction && std::get<std::int64_t>(runs.back()) == id - 1) {
            runs.back() = id;
        } else {
            runs.insert(runs.end(), {revision, std::string(Record::table), std::string(action), id, id});
            runAction = action;
        }
    }
}

void moveToHistory(Connection& connection, std::int64_t revision, std::string_view table,
                   const std::vector<std::string>& columns)
{
    const std::string rows = fmt::format("{} AND c.revision = {}", changedRowsOf(table), revision);
    connection.execute(fmt::format("INSERT INTO {}_history (revision, {}) SELECT c.revision, r.{} FROM {}", table,
                                   fmt::join(columns, ", "), fmt::join(columns, ", r."), rows));
    connection.execute(fmt::format("DELETE FROM {} WHERE id IN (SELECT r.id FROM {})", table, rows));
}

void raiseLastId(Connection& connection, std::string_view table, std::int64_t id)
{
    connection.execute(fmt::format("INSERT INTO last_ids VALUES ('{0}', {1}) ON CONFLICT (table_name) DO UPDATE SET "
                                   "last_id = {1} WHERE last_ids.last_id < {1}",
                                   table, id));
}

} // namespace

std::string writeRevision(Connection& connection, std::int64_t revision, const Change& change, const Progress& progress)
{
    std::string token = insertRevision(connection, revision, change.summary());
    Cells runs;
    std::size_t total = 0;
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
        addRuns(runs, revision, change.of<Record>());
        total += change.of<Record>().size();
    });
    connection.insert("changes", {"revision", "table_name", "action", "first_id", "last_id"}, runs);

    std::size_t done = 0;
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
        const RecordChanges<Record>& changes = change.of<Record>();
        if (changes.empty()) {
            return;
        }
        const std::vector<std::string> columns = columnsOf<Record>();
        if (std::ranges::any_of(changes, [](const auto& one) { return one.before != nullptr; })) {
            moveToHistory(connection, revision, Record::table, columns);
        }
        for (std::span waiting(changes); !waiting.empty();) {
            progress.report("Saving", static_cast<double>(done) / static_cast<double>(total));
            const std::size_t count = std::min(waiting.size(), rowsPerBatch);
            Cells cells;
            for (const RecordChange<Record>& one : waiting.first(count)) {
                if (one.after) {
                    writeRecord(cells, *one.after);
                }
            }
            connection.insert(std::string(Record::table), columns, cells);
            waiting = waiting.subspan(count);
            done += count;
        }
        raiseLastId(connection, Record::table, changes.back().id().value);
    });
    progress.report("Saving", 1);
    return token;
}

} // namespace gantry
