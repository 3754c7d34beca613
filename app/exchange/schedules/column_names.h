#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace gantry {

/// What a column of a schedule table holds. A heading that fits two goes to the earlier.
enum class Column {
    Name,
    Id,
    Start,
    Finish,
    ActualStart,
    ActualFinish,
    BaselineStart,
    BaselineFinish,
    PercentComplete,
    Type,
    Objects,
    Guid,
    Parent,
    Predecessors,
    RowNumber,
    OutlineLevel,
    OutlineNumber,
    Milestone,
    Summary,
    Duration,
    CalendarHours,
    Calendar,
    DataDate,
    Schedule,
    Property, ///< This and the next are for any number of columns.
    Ignore,
};

inline constexpr auto singleColumnCount = static_cast<std::size_t>(Column::Property);

struct ColumnNames {
    std::string_view word; ///< In flags, and in the tables that Gantry writes.
    std::string_view meaning;

    // As headingKey() gives them, best first.
    std::vector<std::string_view> keys;
    std::vector<std::string_view> looseKeys; ///< People use these for other things too, so the cells must fit.
};

const ColumnNames& namesOf(Column column);

/// "Start_Date (dd/mm/yyyy)" and "START" give one key.
std::string headingKey(std::string_view heading);

/// Makes any heading that of a property.
inline constexpr std::string_view propertyMark = "property:";

/// True if a column with that heading could be taken for anything but a property of that name.
bool isReservedHeading(std::string_view heading);

struct ColumnChoice {
    std::string heading;
    Column column = Column::Property;
};

using ColumnMap = std::vector<ColumnChoice>;

/// From entries like "Vorgang=name". Throws, with a cause alone, at any other.
ColumnMap readColumnMap(const std::vector<std::string>& entries);

} // namespace gantry
