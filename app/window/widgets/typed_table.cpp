#include "app/window/widgets/typed_table.h"

#include "app/window/shell/failure.h"
#include "app/window/widgets/form_dialog.h"
#include "core/base/number_text.h"

#include <QHeaderView>
#include <QTableView>

namespace gantry {

void TypedTable::showIn(QTableView& view, QWidget& window)
{
    view.setModel(this);
    view.setFrameShape(QFrame::NoFrame);
    view.setShowGrid(false);
    view.setTabKeyNavigation(false);
    view.setSelectionBehavior(QAbstractItemView::SelectRows);
    view.setSelectionMode(QAbstractItemView::SingleSelection);
    view.verticalHeader()->setMinimumSectionSize(view.fontMetrics().height());
    view.verticalHeader()->setDefaultSectionSize(view.fontMetrics().height() + 5);
    view.horizontalHeader()->setHighlightSections(false);
    view.horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    connect(this, &TypedTable::refused, &view, [&window](const QString& message) { showFailure(window, message); });
}

bool TypedTable::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || value == data(index, role)) {
        return false;
    }
    const auto failure = failureOf([&] { take(index, value.toString().trimmed()); });
    if (failure) {
        emit refused(*failure);
    }
    return !failure;
}

double TypedTable::numberFrom(const QString& text)
{
    const std::optional<double> number = parseNumber(text.trimmed().replace(',', '.').toStdString());
    if (!number) {
        refuse(tr("“%1” is not a number.").arg(text.trimmed()));
    }
    return *number;
}

} // namespace gantry
