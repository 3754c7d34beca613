#include "app/window/import/column_table.h"

#include "app/window/shell/text.h"

#include <QComboBox>
#include <QHeaderView>

namespace gantry {
namespace {

/// So that scrolling the table past a chooser does not change it.
class Chooser : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

/// False for "property" and "ignore", which any number of columns may be.
bool hasMeaning(const std::string& field)
{
    const std::vector<TableField>& fields = tableFields();
    return std::ranges::find(fields, field, &TableField::word) < fields.end() - 2;
}

} // namespace

ColumnTable::ColumnTable()
{
    setObjectName("columns");
    setAccessibleName(tr("The table's first rows"));
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setSectionsClickable(false);
}

void ColumnTable::showTable(const TablePreview& table)
{
    const bool isAnother = table.headings != m_table.headings;
    m_table = table;
    setRowCount(static_cast<int>(table.rows.size()) + 1);
    if (isAnother) {
        makeChoosers();
    }
    for (int column = 0; column < columnCount(); ++column) {
        const std::string& field = table.fields[static_cast<std::size_t>(column)];
        auto* chooser = static_cast<QComboBox*>(cellWidget(0, column));
        chooser->setCurrentIndex(chooser->findData(toQt(field)));
        QFont emphasis = font();
        emphasis.setBold(hasMeaning(field));
        chooser->setFont(emphasis);
        chooser->view()->setFont(font());
        int widest =
            std::max(fontMetrics().horizontalAdvance(horizontalHeaderItem(column)->text()),
                     QFontMetrics(emphasis).horizontalAdvance(chooser->currentText()) + fontMetrics().height());
        for (int row = 1; row < rowCount(); ++row) {
            auto* cell = new QTableWidgetItem(
                toQt(table.rows[static_cast<std::size_t>(row - 1)][static_cast<std::size_t>(column)]).simplified());
            cell->setForeground(palette().brush(hasMeaning(field) ? QPalette::Text : QPalette::PlaceholderText));
            widest = std::max(widest, fontMetrics().horizontalAdvance(cell->text()));
            setItem(row, column, cell);
        }
        const int line = fontMetrics().height();
        setColumnWidth(column,
                       std::max(std::min(widest, line * 12) + line * 3 / 2, isAnother ? 0 : columnWidth(column)));
    }
}

void ColumnTable::makeChoosers()
{
    setColumnCount(static_cast<int>(m_table.headings.size()));
    for (int column = 0; column < columnCount(); ++column) {
        const QString heading = toQt(m_table.headings[static_cast<std::size_t>(column)]).simplified();
        setHorizontalHeaderItem(column, new QTableWidgetItem(heading));
        auto* chooser = new Chooser;
        chooser->setObjectName(QString("column-%1").arg(column + 1));
        chooser->setAccessibleName(tr("What “%1” holds").arg(heading));
        chooser->setMaxVisibleItems(static_cast<int>(tableFields().size()));
        for (const TableField& field : tableFields()) {
            const QString word = toQt(field.word);
            chooser->addItem(field.word == "guid" || field.word == "id" ? word.toUpper()
                                                                        : word.left(1).toUpper() + word.mid(1),
                             word);
            chooser->setItemData(chooser->count() - 1, plainToolTip(toQt(field.meaning)), Qt::ToolTipRole);
        }
        chooser->view()->setMinimumWidth(fontMetrics().height() * 11);
        connect(chooser, &QComboBox::activated, this, [this, column](int row) {
            choose(static_cast<std::size_t>(column), tableFields()[static_cast<std::size_t>(row)].word);
        });
        setCellWidget(0, column, chooser);
        setRowHeight(0, chooser->sizeHint().height() + 1);
    }
}

void ColumnTable::choose(std::size_t column, const std::string& field)
{
    std::vector<std::string> columns{m_table.headings[column] + '=' + field};
    for (std::size_t other = 0; other < m_table.fields.size(); ++other) {
        if (other != column && m_table.fields[other] == field && hasMeaning(field)) {
            m_table.fields[other] = "property";
            columns.push_back(m_table.headings[other] + "=property");
        }
    }
    m_table.fields[column] = field;
    emit mapped(columns);
}

} // namespace gantry
