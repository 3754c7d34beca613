#pragma once

#include "core/base/progress.h"

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace gantry {

struct XerTable {
    struct Line {
        std::size_t number = 0;
        std::string_view cells;
    };

    std::vector<std::string_view> fields;
    std::vector<Line> lines;
};

/// One row of a table. A field that the table lacks is empty, since each version of Primavera has its own. Errors name
/// the line and the field.
class XerRow {
public:
    explicit XerRow(const XerTable& table) : m_table(table) {}

    /// Throws if the line has more cells than the table has fields.
    void read(const XerTable::Line& line);

    /// As it stands in the file, for keys and codes.
    std::string_view operator[](std::string_view field) const;

    /// With the format's escapes undone, for text that is kept.
    std::string text(std::string_view field) const;

    /// None if it is empty. Throws if it is no number.
    std::optional<double> number(std::string_view field) const;

    std::size_t line() const { return m_line; }
    std::string place(std::string_view field) const;

private:
    const XerTable& m_table;
    std::vector<std::string_view> m_cells;
    std::size_t m_line = 0;
};

/// The tables of an XER file, which is a dump of Primavera's database: a %T line names a table, a %F line its fields,
/// and each %R line is a row, all split by tabs.
class XerTables {
public:
    /// Takes text whose lines end in LF, and refers to it from then on. Throws if it is no whole XER file.
    XerTables(std::string_view text, const Progress& progress);

    /// Empty if the file has no such table.
    const XerTable& table(std::string_view name) const;

    void forEachRow(std::string_view name, const std::function<void(const XerRow&)>& visit) const;

private:
    std::map<std::string_view, XerTable> m_tables;
    Progress m_progress;
};

} // namespace gantry
