#include "app/window/import/schedule_page.h"

#include "app/window/import/column_table.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "core/base/path_text.h"
#include "core/project/name_pattern.h"
#include "core/schedule/schedule_import.h"

#include <QComboBox>
#include <QFormLayout>

namespace gantry {

SchedulePage::SchedulePage(ImportSession& session, std::size_t place)
    : FilePage(session, place), m_left(newForm()), m_right(newForm()), m_caption(plainLabel({}, TextRole::Hint)),
      m_table(new ColumnTable)
{
    QStringList names{tr("The master schedule")};
    for (const Schedule& schedule : project().table<Schedule>()) {
        names << (schedule.name.empty() ? names.first() : toQt(schedule.name));
    }
    names << toQt(pathText(pending().file.path.stem()));
    names.removeDuplicates();
    m_name = &addOpenChoice(*m_left, "schedule", tr("Import a&s"), names,
                            [master = names.first()](ImportFile& file, const QString& name) {
                                file.name = name == master ? std::string() : name.toStdString();
                            });
    m_name->setToolTip(tr("With any other name it is a further schedule, such as a contractor's, beside the master"));
    m_dates = &addChoice(*m_left, "dates", tr("&Take dates as"), {tr("The current plan"), tr("The baseline")},
                         [](ImportFile& file, int row) { file.asBaseline = row == 1; });
    m_project = &addChoice(*m_left, "source-project", tr("Pro&ject"), {}, [this](ImportFile& file, int row) {
        file.reading.project = m_project->itemData(row).toString().toStdString();
        file.reading.columns.clear();
    });
    m_project->setPlaceholderText(tr("Choose one"));
    m_order = &addChoice(*m_right, "date-order", tr("&Date order"),
                         {tr("As the file shows"), tr("Day first: 31/12/2027"), tr("Month first: 12/31/2027")},
                         [](ImportFile& file, int row) {
                             file.reading.dateOrder =
                                 row > 0 ? std::optional(static_cast<DateOrder>(row - 1)) : std::nullopt;
                         });
    m_encoding = &addEncoding(*m_right);
    connect(m_table, &ColumnTable::mapped, this, [this](const std::vector<std::string>& columns) {
        change([&](ImportFile& file) { file.reading.columns = withColumns(file.reading.columns, columns); });
    });

    auto* forms = new QHBoxLayout;
    forms->setSpacing(20);
    forms->addLayout(m_left, 6);
    forms->addLayout(m_right, 5);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addLayout(forms);
    layout->addWidget(m_caption);
    layout->addWidget(m_table, 1);
    layout->addStretch();
}

void SchedulePage::showState()
{
    const ImportFile& file = pending().file;
    const std::optional<TablePreview>& table = pending().preview.table;
    showText(*m_name, trimmed(file.name).empty() ? m_name->itemText(0) : toQt(file.name));
    m_dates->setCurrentIndex(file.asBaseline ? 1 : 0);
    showProjects();
    const std::optional<DateOrder> order = reading().dateOrder;
    m_order->setCurrentIndex(order ? static_cast<int>(*order) + 1 : 0);
    m_right->setRowVisible(m_order, table || order);
    showEncoding(*m_encoding);
    m_right->setRowVisible(m_encoding, pending().preview.takesEncoding || !reading().encoding.empty() ||
                                           (pending().failure && pending().failure->contains("--encoding")));

    m_table->setVisible(table.has_value());
    if (table && !pending().isReading) {
        m_table->showTable(*table);
    }
    const Schedule* known = findSchedule(project(), trimmed(file.name));
    if (table) {
        m_caption->setText(
            tr("Check what each column holds. Rows in the table: %1.").arg(Wording::count(table->rowCount)));
    } else if (file.asBaseline) {
        m_caption->setText(
            tr("Tasks with the same ids take these dates as their baseline, and keep their current ones."));
    } else if (known != nullptr) {
        m_caption->setText(
            tr("Refreshes the schedule that came from %1. Tasks are known by their ids, and keep their links.")
                .arg(toQt(known->sourceFile)));
    } else {
        m_caption->clear();
    }
}

void SchedulePage::showProjects()
{
    const SchedulePreview& preview = pending().preview;
    m_left->setRowVisible(m_project, preview.projects.size() > 1);
    static_cast<QLabel*>(m_left->labelForField(m_project))->setText(preview.table ? tr("S&heet") : tr("Pro&ject"));
    m_project->clear();
    for (const ProjectChoice& choice : preview.projects) {
        const QString title = choice.title.empty() || choice.title == choice.name
                                  ? toQt(choice.name)
                                  : tr("%1: %2").arg(toQt(choice.name), toQt(choice.title));
        m_project->addItem(tr("%1 (%2)").arg(title, Wording::tasks(choice.tasks)), toQt(choice.name));
    }
    m_project->view()->setMinimumWidth(
        std::min(m_project->view()->sizeHintForColumn(0) + fontMetrics().height() * 2, width()));
    m_project->setCurrentIndex(m_project->findData(toQt(reading().project), Qt::UserRole, Qt::MatchFixedString));
}

} // namespace gantry
