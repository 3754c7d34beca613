#include "app/window/links/row_table.h"

#include "app/window/shell/text.h"

#include <QHeaderView>

namespace gantry {

class RowTable::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void reset(std::vector<Column> columns, std::size_t count, Cells cells, Icons icons)
    {
        beginResetModel();
        m_columns = std::move(columns);
        m_count = static_cast<int>(count);
        m_cells = std::move(cells);
        m_icons = std::move(icons);
        endResetModel();
    }

    const std::vector<Column>& columns() const { return m_columns; }
    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_count; }
    int columnCount(const QModelIndex&) const override { return static_cast<int>(m_columns.size()); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role == Qt::DecorationRole && index.column() == 0 && m_icons) {
            return m_icons(static_cast<std::size_t>(index.row()));
        }
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
            return {};
        }
        const QString text = m_cells(static_cast<std::size_t>(index.row())).value(index.column());
        return role == Qt::DisplayRole ? text : plainToolTip(text);
    }

    QVariant headerData(int column, Qt::Orientation, int role) const override
    {
        return role == Qt::DisplayRole ? m_columns.at(static_cast<std::size_t>(column)).heading : QVariant();
    }

private:
    std::vector<Column> m_columns;
    int m_count = 0;
    Cells m_cells;
    Icons m_icons;
};

RowTable::RowTable() : m_model(new Model(this))
{
    setModel(m_model);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
}

void RowTable::setRows(std::vector<Column> columns, std::size_t count, Cells cells, Icons icons)
{
    m_model->reset(std::move(columns), count, std::move(cells), std::move(icons));
    shareWidth();
}

std::vector<std::size_t> RowTable::selectedRows() const
{
    std::vector<std::size_t> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows.push_back(static_cast<std::size_t>(row));
        }
    }
    std::ranges::sort(rows);
    return rows;
}

void RowTable::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    shareWidth();
}

void RowTable::shareWidth()
{
    int shares = 0;
    for (const Column& column : m_model->columns()) {
        shares += column.share;
    }
    int section = 0;
    for (const Column& column : m_model->columns()) {
        header()->resizeSection(section++, viewport()->width() * column.share / shares);
    }
}

} // namespace gantry
