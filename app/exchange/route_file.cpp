#include "app/exchange/route_file.h"

#include "app/exchange/output_file.h"
#include "app/exchange/schedules/sheet_file.h"
#include "app/exchange/sheet_numbers.h"
#include "core/base/error.h"
#include "core/base/path_text.h"
#include "core/project/name_pattern.h"
#include "core/project/route_keys.h"

#include <fmt/format.h>

#include <utility>

namespace gantry {
namespace {

constexpr std::array<std::string_view, 7> headings{"at", "x", "y", "z", "yaw", "pitch", "roll"};
constexpr std::size_t requiredHeadings = 4;
constexpr std::size_t absent = std::numeric_limits<std::size_t>::max();

/// Where each of the headings is.
using Columns = std::array<std::size_t, headings.size()>;

/// "X (m)" is "x", with the unit "m".
std::pair<std::string, std::string> nameAndUnit(std::string_view heading)
{
    const std::string folded = foldCase(heading);
    const std::size_t open = std::min(folded.find_first_of("(["), folded.size());
    const std::string_view unit = std::string_view(folded).substr(std::min(open + 1, folded.size()));
    return {std::string(trimmed(std::string_view(folded).substr(0, open))),
            std::string(trimmed(unit.substr(0, unit.find_first_of(")]"))))};
}

bool isHeader(const SheetRow& row)
{
    return std::ranges::count_if(row.cells, [](const std::string& cell) {
               return std::ranges::count(headings, nameAndUnit(cell).first) > 0;
           }) >= 2;
}

Columns columnsIn(const SheetRow& header)
{
    Columns columns;
    columns.fill(absent);
    for (std::size_t column = 0; column < header.cells.size(); ++column) {
        const auto [name, unit] = nameAndUnit(header.cells[column]);
        const auto field = static_cast<std::size_t>(std::ranges::find(headings, name) - headings.begin());
        if (field == headings.size()) {
            continue;
        }
        if (std::exchange(columns.at(field), column) != absent) {
            throw Error({.place = header.place(), .cause = fmt::format("two columns are headed '{}'", name)});
        }
        constexpr std::array<std::string_view, 9> ours{"",    "m",       "metres", "meters", "°",
                                                       "deg", "degrees", "0-1",    "0..1"};
        if (std::ranges::count(ours, unit) == 0) {
            throw Error({.place = header.place(),
                         .cause = fmt::format("the column '{}' is in another unit; a route is in metres and degrees, "
                                              "and 'at' runs from 0 to 1",
                                              header.cells[column])});
        }
    }
    for (std::size_t field = 0; field < requiredHeadings; ++field) {
        if (columns.at(field) == absent) {
            throw Error(
                {.place = header.place(),
                 .cause = fmt::format("no column is headed '{}'; a route needs at, x, y and z", headings.at(field))});
        }
    }
    return columns;
}

RouteKey keyIn(const SheetRow& row, const Columns& columns, const SheetNumbers& numbers)
{
    std::array<double, headings.size()> values{};
    for (std::size_t field = 0; field < headings.size(); ++field) {
        const std::string_view cell = row.cell(columns.at(field));
        try {
            if (cell.empty() && field < requiredHeadings) {
                throw Error({.cause = "it is empty"});
            }
            values.at(field) = cell.empty() ? 0 : numbers.read(cell);
        } catch (const Error& error) {
            throw Error({.place = fmt::format("{}, column '{}'", row.place(), headings.at(field)),
                         .cause = error.facts().cause});
        }
    }
    return {values[0], {values[1], values[2], values[3]}, values[4], values[5], values[6]};
}

std::vector<RouteKey> keysIn(const Sheet& sheet)
{
    const auto header = std::ranges::find_if(sheet, isHeader);
    if (header == sheet.end()) {
        throw Error({.cause = "no row holds the headings at, x, y and z"});
    }
    const Columns columns = columnsIn(*header);
    const std::span<const SheetRow> rows(std::next(header), sheet.end());
    const SheetNumbers numbers(rows.first(std::min(rows.size(), mostRouteKeys)), columns);
    std::vector<RouteKey> keys;
    for (const SheetRow& row : rows.first(std::min(rows.size(), mostRouteKeys + 1))) {
        // A decimal comma in a file that commas also separate would shift every value after it.
        if (row.cells.size() > std::max(header->cells.size(), header->width)) {
            throw Error({.place = row.place(), .cause = "it has more values than there are headings"});
        }
        keys.push_back(keyIn(row, columns, numbers));
    }
    if (const std::optional<KeyFault> fault = firstKeyFault(keys)) {
        throw Error({.place = (rows.empty() ? *header : rows[fault->key]).place(), .cause = fault->cause});
    }
    return keys;
}

} // namespace

std::vector<RouteKey> readRouteFile(const std::filesystem::path& file)
{
    const Sheet sheet = readSheetFile(file);
    try {
        return keysIn(sheet);
    } catch (const Error& error) {
        throw Error({.file = pathText(file), .place = error.facts().place, .cause = error.facts().cause});
    }
}

void writeRouteFile(const std::filesystem::path& file, std::span<const RouteKey> keys)
{
    std::string text = "at,x,y,z,yaw,pitch,roll\r\n";
    for (const RouteKey& key : keys) {
        text += fmt::format("{},{},{},{},{},{},{}\r\n", key.at, key.offset.x, key.offset.y, key.offset.z,
                            key.yawDegrees, key.pitchDegrees, key.rollDegrees);
    }
    writeFileWhole(file, text);
}

} // namespace gantry
