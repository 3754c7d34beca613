#include "app/window/cranes/chart_editor.h"

#include "app/actions/load_chart_file.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/fields.h"
#include "app/window/widgets/file_choice.h"
#include "app/window/widgets/form_dialog.h"
#include "core/base/number_text.h"
#include "core/scene/cranes/load_chart.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace gantry {

ChartEditor::ChartEditor() : m_table(new QTableWidget(1, 2))
{
    m_table->setObjectName("chart");
    m_table->setHorizontalHeaderLabels({tr("Radius (m)"), tr("Capacity (t)")});
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setMinimumHeight(fontMetrics().height() * 8);
    connect(m_table, &QTableWidget::cellChanged, this, [this] {
        endInEmptyRow();
        emit edited();
    });

    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& name, const QString& text, auto action) {
        QPushButton* button = sideButton(name, text);
        connect(button, &QPushButton::clicked, this, action);
        buttons->addWidget(button);
    };
    addButton("chart-file", tr("From &File…"), &ChartEditor::askFile);
    addButton("chart-typical", tr("Typ&ical"), &ChartEditor::typicalAsked);
    addButton("chart-remove", tr("&Delete Rows"), &ChartEditor::removeRows);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_table, 1);
    layout->addLayout(buttons);
    setFocusProxy(m_table);
}

void ChartEditor::setChart(const std::vector<Capacity>& chart)
{
    const QSignalBlocker quiet(m_table);
    m_table->clearContents();
    m_table->setRowCount(static_cast<int>(chart.size()) + 1);
    int row = 0;
    for (const Capacity& capacity : chart) {
        int column = 0;
        for (const double value : {capacity.radiusMetres, capacity.tonnes}) {
            m_table->setItem(row, column++,
                             new QTableWidgetItem(QString::number(value, 'f', QLocale::FloatingPointShortest)));
        }
        ++row;
    }
}

std::vector<Capacity> ChartEditor::chart() const
{
    std::vector<Capacity> chart;
    for (int row = 0; row < m_table->rowCount(); ++row) {
        if (textAt(row, 0).isEmpty() && textAt(row, 1).isEmpty()) {
            continue;
        }
        const auto numberAt = [&](int column) {
            // A comma is read as the decimal mark, which of its two meanings is the safe one.
            const std::optional<double> number = parseNumber(textAt(row, column).replace(',', '.').toStdString());
            if (!number) {
                refuse(tr("Row %1 of the load chart needs two numbers.").arg(row + 1));
            }
            return *number;
        };
        const Capacity capacity{numberAt(0), numberAt(1)};
        if (const std::string fault = faultInChartRow(capacity, chart); !fault.empty()) {
            refuse(tr("Row %1 of the load chart: %2.").arg(row + 1).arg(toQt(fault)));
        }
        chart.push_back(capacity);
    }
    return chart;
}

void ChartEditor::removeRows()
{
    QModelIndexList rows = m_table->selectionModel()->selectedRows();
    std::sort(rows.rbegin(), rows.rend());
    for (const QModelIndex& row : rows) {
        m_table->removeRow(row.row());
    }
    endInEmptyRow();
    emit edited();
}

void ChartEditor::askFile()
{
    chooseFiles(
        *this,
        {.title = tr("Open a Load Chart"), .filters = {tr("Tables (*.csv *.tsv *.txt *.xlsx)"), tr("All files (*)")}},
        [this](const QStringList& files) {
            setChart(readLoadChart(toPath(files.first())));
            emit edited();
        });
}

void ChartEditor::endInEmptyRow()
{
    const int last = m_table->rowCount() - 1;
    if (last < 0 || !textAt(last, 0).isEmpty() || !textAt(last, 1).isEmpty()) {
        m_table->insertRow(last + 1);
    }
}

QString ChartEditor::textAt(int row, int column) const
{
    const QTableWidgetItem* item = m_table->item(row, column);
    return item == nullptr ? QString() : item->text().trimmed();
}

} // namespace gantry
