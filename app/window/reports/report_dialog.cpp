#include "app/window/reports/report_dialog.h"

#include "app/report/report_text.h"
#include "app/window/reports/page_view.h"
#include "app/window/reports/report_previewer.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "core/schedule/task_queries.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>
#include <QTableWidget>

namespace gantry {
namespace {

constexpr std::chrono::milliseconds typingPause{250};
constexpr qsizetype mostWarningsShown = 3;

void fill(QTableWidget& view, const ReportTable& table)
{
    view.clear();
    view.setColumnCount(static_cast<int>(table.columns.size()));
    view.setRowCount(static_cast<int>(table.rows.size()));
    for (int column = 0; column < view.columnCount(); ++column) {
        const ReportTable::Column& facts = table.columns[column];
        view.setHorizontalHeaderItem(column, new QTableWidgetItem(toQt(facts.title)));
        for (int row = 0; row < view.rowCount(); ++row) {
            auto* item =
                new QTableWidgetItem(toQt(cellText(table.rows[row].cells[column], facts)).left(80).simplified());
            item->setTextAlignment(Qt::AlignVCenter | (facts.isNumeric() ? Qt::AlignRight : Qt::AlignLeft));
            view.setItem(row, column, item);
        }
    }
    view.resizeColumnsToContents();
}

} // namespace

Project projectToReport(const Workspace& workspace, const ReportOptions& options)
{
    return options.baselineDates ? atBaseline(workspace.stored()) : workspace.stored();
}

ReportDialog::ReportDialog(const Shell& shell, const ReportOptions& first, ReportFormat format)
    : QDialog(&shell.window), m_shell(shell), m_form(new ReportForm(shell, first, format)),
      m_previewer(new ReportPreviewer(this)), m_previews(new QStackedWidget), m_pages(new PageView),
      m_rows(new QTableWidget), m_message(plainLabel({}, TextRole::Hint)), m_notes(plainLabel({}, TextRole::Hint)),
      m_progress(new QProgressBar)
{
    setObjectName("report-dialog");
    setWindowTitle(tr("Export Report"));
    setAttribute(Qt::WA_DeleteOnClose);
    arrange();

    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &ReportDialog::startOver);
    connect(m_form, &ReportForm::optionsChanged, this, [this] { m_pause.start(typingPause); });
    connect(m_form, &ReportForm::formatChanged, this, &ReportDialog::showFormat);
    connect(m_previewer, &ReportPreviewer::progressed, m_progress, &QProgressBar::setValue);
    connect(m_previewer, &ReportPreviewer::composed, this, &ReportDialog::showComposed);
    connect(m_previewer, &ReportPreviewer::failed, this, &ReportDialog::showFailed);
    connect(m_previewer, &ReportPreviewer::pagePainted, m_pages, &PageView::setPage);
    connect(m_pages, &PageView::pagesWanted, m_previewer, &ReportPreviewer::wantPages);
    connect(&shell.workspace, &Workspace::projectReplaced, this, &QDialog::close);
    startOver();
}

void ReportDialog::arrange()
{
    const int line = fontMetrics().height();
    m_rows->setObjectName("report-rows");
    m_rows->setAccessibleName(tr("Preview of the first rows"));
    m_rows->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_rows->setTabKeyNavigation(false);
    m_rows->setFrameShape(QFrame::NoFrame);
    m_rows->verticalHeader()->hide();
    m_rows->verticalHeader()->setDefaultSectionSize(line * 3 / 2);
    m_message->setObjectName("report-message");
    m_message->setAlignment(Qt::AlignCenter);
    m_message->setMargin(2 * line);
    m_notes->setObjectName("report-notes");
    m_progress->setTextVisible(false);
    m_previews->setFrameShape(QFrame::StyledPanel);
    for (QWidget* preview : std::initializer_list<QWidget*>{m_message, m_pages, m_rows}) {
        m_previews->addWidget(preview);
    }

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_save = buttons->addButton(tr("Save &As…"), QDialogButtonBox::AcceptRole);
    m_save->setObjectName("report-save");
    connect(buttons, &QDialogButtonBox::accepted, this, &ReportDialog::saveWanted);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* side = new QWidget;
    side->setFixedWidth(21 * line);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->addWidget(m_form);
    column->addStretch();
    column->addWidget(m_notes);
    column->addWidget(m_progress);
    column->addWidget(buttons);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(18);
    layout->addWidget(side);
    layout->addWidget(m_previews, 1);
    m_save->setDefault(true);
    m_form->setFocus();
    resize(QSize(68 * line, 52 * line).boundedTo(screen()->availableSize() * 0.9));
}

void ReportDialog::startOver()
{
    m_pageCount = 0;
    m_pages->setPageCount(0);
    m_message->setText(tr("Preparing the preview…"));
    m_previews->setCurrentWidget(m_message);
    m_notes->clear();
    m_progress->setValue(0);
    m_progress->show();
    m_save->setEnabled(true);
    // The baseline may have gone since the dialog was opened.
    if (const auto failure =
            failureOf([this] { m_previewer->compose(projectToReport(m_shell.workspace, options()), options()); })) {
        showFailed(*failure);
    }
}

void ReportDialog::showComposed(int pages, const ReportTable& firstRows, const QStringList& warnings)
{
    m_pageCount = pages;
    m_warnings = warnings.mid(0, mostWarningsShown);
    m_progress->hide();
    fill(*m_rows, firstRows);
    showFormat();
    m_pages->setPageCount(pages);
}

void ReportDialog::showFailed(const QString& message)
{
    // With no pages it was the report that failed. Otherwise it was a picture, and a spreadsheet may need none.
    m_save->setEnabled(m_pageCount > 0);
    m_pageCount = 0;
    m_progress->hide();
    m_message->setText(tr("This report cannot be made: %1.").arg(message));
    m_previews->setCurrentWidget(m_message);
}

void ReportDialog::showFormat()
{
    if (m_pageCount == 0) {
        return;
    }
    const std::array meanings{tr("Pages: %1").arg(m_pageCount),
                              tr("The web page has the same content, in one file that needs nothing else."),
                              tr("The preview shows the first rows of the workbook's first sheet."),
                              tr("The preview shows the file's first rows."),
                              tr("Each finding becomes a topic, with its picture, viewpoint, status and comments.")};
    QStringList notes;
    for (const QString& warning : m_warnings) {
        notes << tr("Note: %1.").arg(warning);
    }
    notes << meanings.at(static_cast<std::size_t>(format()));
    m_notes->setText(notes.join("\n\n"));
    const bool tabular = format() == ReportFormat::Xlsx || format() == ReportFormat::Csv;
    m_previews->setCurrentWidget(tabular ? static_cast<QWidget*>(m_rows) : m_pages);
}

} // namespace gantry
