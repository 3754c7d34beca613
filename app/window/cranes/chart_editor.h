#pragma once

#include "core/project/motion_records.h"

#include <QWidget>

class QTableWidget;

namespace gantry {

/// A form's field for a load chart: a table that always ends in an empty row.
class ChartEditor : public QWidget {
    Q_OBJECT

public:
    ChartEditor();

    /// Does not count as an edit.
    void setChart(const std::vector<Capacity>& chart);

    /// Passes over empty rows, and throws at one that is wrong.
    std::vector<Capacity> chart() const;

signals:
    void edited();
    void typicalAsked();

private:
    void removeRows();
    void askFile();
    void endInEmptyRow();
    QString textAt(int row, int column) const;

    QTableWidget* m_table;
};

} // namespace gantry
