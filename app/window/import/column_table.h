#pragma once

#include "app/exchange/schedules/schedule_preview.h"

#include <QTableWidget>

namespace gantry {

/// The first rows of a schedule's table, with a chooser over each column for what it holds.
class ColumnTable : public QTableWidget {
    Q_OBJECT

public:
    ColumnTable();

    void showTable(const TablePreview& table);

signals:
    /// Each is HEADING=FIELD. A column that had the field gives it up.
    void mapped(const std::vector<std::string>& columns);

private:
    void makeChoosers();
    void choose(std::size_t column, const std::string& field);

    TablePreview m_table;
};

} // namespace gantry
