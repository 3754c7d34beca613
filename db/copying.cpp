#include "db/columns.h"
#include "db/maintenance.h"
#include "db/record_reading.h"
#include "db/store.h"

#include <fmt/ranges.h>

#include <utility>

namespace gantry {
namespace {

constexpr std::size_t rowsPerBatch = 20000;

/// One whose columns are whole numbers, marked by true, or text.
void copyPlainTable(Connection& from, Connection& to, const std::string& table,
                    const std::vector<std::pair<std::string, bool>>& columns)
{
    std::vector<std::string> names;
    std::ranges::transform(columns, std::back_inserter(names), [](const auto& column) { return column.first; });
    Cells cells;
    from.query(fmt::format("SELECT {} FROM {}", fmt::join(names, ","), table), [&](const Row& row) {
        for (int index = 0; const auto& [name, isNumber] : columns) {
            cells.push_back(row.isNull(index) ? Cell() : (isNumber ? Cell(row.integer(index)) : Cell(row.text(index))));
            ++index;
        }
    });
    to.insert(table, names, cells);
}

/// `write(cells, item)` appends an item's row.
template <typename Items, typename Write>
void insertAll(Connection& to, const std::string& table, const std::vector<std::string>& columns, const Items& items,
               const Write& write, const Progress& progress)
{
    Cells cells;
    for (const auto& item : items) {
        write(cells, item);
        if (cells.size() >= rowsPerBatch * columns.size()) {
            progress.throwIfCancelled();
            to.insert(table, columns, std::exchange(cells, {}));
        }
    }
    if (!cells.empty()) {
        to.insert(table, columns, cells);
    }
}

template <typename Record>
void copyRecords(Connection& from, const Project& project, Connection& to, const Progress& progress)
{
    std::vector<std::string> columns = columnsOf<Record>();
    insertAll(to, std::string(Record::table), columns, project.table<Record>(), writeRecord<Record>, progress);
    columns.emplace_back("revision");
    const auto writeOld = [](Cells& cells, const std::pair<std::int64_t, Record>& old) {
        writeRecord(cells, old.second);
        cells.emplace_back(old.first);
    };
    insertAll(to, std::string(Record::table) + "_history", columns, readOldRecords<Record>(from, ""), writeOld,
              progress);
}

} // namespace

void copyProject(Store& from, const std::string& to, const Progress& progress)
{
    from.read([&](Connection& source) {
        Store::createFilled(to, [&](Connection& target) {
            copyPlainTable(source, target, "revisions",
                           {{"revision", true},
                            {"token", false},
                            {"author", false},
                            {"time", false},
                            {"summary", false},
                            {"name", false},
                            {"named", true},
                            {"horizon", true}});
            copyPlainTable(
                source, target, "changes",
                {{"revision", true}, {"table_name", false}, {"action", false}, {"first_id", true}, {"last_id", true}});
            copyPlainTable(source, target, "last_ids", {{"table_name", false}, {"last_id", true}});
            double done = 0;
            forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
                progress.report("Copying", done++ / std::tuple_size_v<PerRecordKind<std::type_identity>>);
                copyRecords<Record>(source, from.project(), target, progress);
            });
        });
    });
}

} // namespace gantry
