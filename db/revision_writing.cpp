#include "db/revision_writing.h"

#include "db/columns.h"
#include "db/record_reading.h"
#include "db/wall_clock.h"

#include <QUuid>

#include <fmt/ranges.h>

namespace gantry {
namespace {

/// Bounds the memory that rows take on their way, and the time until a cancel is seen.
/// A server is sent more at once, since each batch is a round trip.
std::size_t rowsPerBatch(const Connection& connection)
{
    return connection.isServer() ? 50'000 : 1000;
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

/// A server has copied the rows already, and raises the last id too.
void moveToHistory(Connection& connection, std::int64_t revision, std::string_view table,
                   const std::vector<std::string>& columns)
{
    const std::string changed = idChanged(connection, table, fmt::format("= {}", revision));
    if (!connection.isServer()) {
        connection.execute(fmt::format("INSERT INTO {0}_history (revision, {1}) SELECT {2}, {1} FROM {0} WHERE {3}",
                                       table, fmt::to_string(fmt::join(columns, ", ")), revision, changed));
    }
    connection.execute(fmt::format("DELETE FROM {} WHERE {}", table, changed));
}

void raiseLastId(Connection& connection, std::string_view table, std::int64_t id)
{
    connection.execute(fmt::format("INSERT INTO last_ids VALUES ('{0}', {1}) ON CONFLICT (table_name) DO UPDATE SET "
                                   "last_id = {1} WHERE last_ids.last_id < {1}",
                                   table, id));
}

} // namespace

std::string insertRevision(Connection& connection, const RevisionRow& row)
{
    std::string token = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    Cells cells{row.revision, token, connection.userName()};
    writeValue(cells, wallClock());
    writeValue(cells, row.summary);
    writeValue(cells, row.name);
    writeValue(cells, row.named);
    writeValue(cells, row.horizon);
    connection.insert("revisions", {"revision", "token", "author", "time", "summary", "name", "named", "horizon"},
                      cells);
    return token;
}

std::string writeRevision(Connection& connection, std::int64_t revision, const Change& change, const Progress& progress)
{
    std::string token = insertRevision(connection, {revision, change.summary()});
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
            const std::size_t count = std::min(waiting.size(), rowsPerBatch(connection));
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
        if (!connection.isServer()) {
            raiseLastId(connection, Record::table, changes.back().id().value);
        }
    });
    progress.report("Saving", 1);
    return token;
}

} // namespace gantry
