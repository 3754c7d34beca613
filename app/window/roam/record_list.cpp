#include "app/window/roam/record_list.h"

#include "app/window/shell/failure.h"
#include "app/window/shell/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace gantry {

RecordList::RecordList(const Shell& shell, const QString& title, const QStringList& headings, const QString& whenEmpty,
                       Rows rows)
    : QDialog(&shell.window), m_shell(shell), m_rows(std::move(rows)), m_list(new QTreeWidget),
      m_empty(plainLabel(whenEmpty, TextRole::Hint)), m_box(new QDialogButtonBox(QDialogButtonBox::Close))
{
    setWindowTitle(title);
    setAttribute(Qt::WA_DeleteOnClose);
    m_list->setObjectName("records");
    m_list->setHeaderLabels(headings);
    m_list->setRootIsDecorated(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setMinimumSectionSize(fontMetrics().height() * 6);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(14);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_empty);
    layout->addWidget(m_box);
    resize(fontMetrics().height() * 40, fontMetrics().height() * 20);

    connect(m_box, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, [this] { m_buttons.first()->click(); });
    connect(&shell.workspace, &Workspace::projectChanged, this, &RecordList::fill);
    connect(&shell.workspace, &Workspace::projectReplaced, this, &QDialog::reject);
    fill();
}

void RecordList::addButton(const QString& name, const QString& text, std::function<void(std::int64_t)> run)
{
    QPushButton* button = m_box->addButton(text, QDialogButtonBox::ActionRole);
    button->setObjectName(name);
    button->setEnabled(m_list->currentItem() != nullptr);
    button->setDefault(m_buttons.isEmpty());
    m_buttons << button;
    connect(button, &QPushButton::clicked, this, [this, run = std::move(run)] {
        if (const QTreeWidgetItem* item = m_list->currentItem()) {
            attempt(m_shell.window, [&] { run(item->data(0, Qt::UserRole).toLongLong()); });
        }
    });
}

void RecordList::fill()
{
    const int chosen = m_list->indexOfTopLevelItem(m_list->currentItem());
    m_list->clear();
    for (const Row& row : m_rows(m_shell.workspace.project())) {
        (new QTreeWidgetItem(m_list, row.cells))->setData(0, Qt::UserRole, static_cast<qlonglong>(row.id));
    }
    const int count = m_list->topLevelItemCount();
    m_list->setCurrentItem(m_list->topLevelItem(std::min(std::max(chosen, 0), count - 1)));
    m_empty->setVisible(count == 0);
    for (QPushButton* button : std::as_const(m_buttons)) {
        button->setEnabled(count > 0);
    }
}

} // namespace gantry
