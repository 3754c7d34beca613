#include "app/window/tasks/task_chooser.h"

#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "core/schedule/task_queries.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>

namespace gantry {

TaskChooser::TaskChooser(const Project& project) : m_list(new QListWidget)
{
    auto* search = new QLineEdit;
    search->setObjectName("task");
    search->setPlaceholderText(tr("Search by ID or name"));
    connect(search, &QLineEdit::textChanged, this, &TaskChooser::narrow);

    m_list->setUniformItemSizes(true);
    m_list->setIconSize({16, 16});
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const Task* task : tasksInOrder(project)) {
        if (!task->summary) {
            auto* row = new QListWidgetItem(swatch(colourOf(task->kind)), Wording::task(*task), m_list);
            row->setData(Qt::UserRole, static_cast<qlonglong>(task->id.value));
            row->setToolTip(Wording::period(task->period()));
        }
    }

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(search);
    layout->addWidget(m_list);
    setFocusProxy(search);
}

TaskId TaskChooser::task() const
{
    const QList<QListWidgetItem*> rows = m_list->selectedItems();
    return {rows.isEmpty() ? 0 : rows.first()->data(Qt::UserRole).toLongLong()};
}

void TaskChooser::narrow(const QString& text)
{
    QListWidgetItem* first = nullptr;
    for (int number = 0; number < m_list->count(); ++number) {
        QListWidgetItem* row = m_list->item(number);
        const bool matches = row->text().contains(text.trimmed(), Qt::CaseInsensitive);
        row->setHidden(!matches);
        first = first == nullptr && matches ? row : first;
    }
    m_list->clearSelection();
    m_list->setCurrentItem(first, QItemSelectionModel::Select);
}

} // namespace gantry
