#include "app/window/import/import_dialog.h"

#include "app/window/commands/project_commands.h"
#include "app/window/import/import_messages.h"
#include "app/window/import/model_page.h"
#include "app/window/import/schedule_page.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/widgets/fields.h"
#include "app/window/widgets/file_choice.h"
#include "core/base/path_text.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QScreen>

namespace gantry {
namespace {

constexpr std::chrono::milliseconds progressInterval{100};
constexpr int progressSteps = 1000;

QString unusedProjectBeside(const QFileInfo& file)
{
    const QString stem = file.absoluteDir().filePath(file.completeBaseName());
    QString project = stem + ".gantry";
    for (int number = 2; QFileInfo::exists(project); ++number) {
        project = QString("%1-%2.gantry").arg(stem, QString::number(number));
    }
    return QDir::toNativeSeparators(project);
}

bool hasWarning(const ImportResult& result, const ImportFile& file)
{
    const std::string start = pathText(file.path) + ": ";
    return std::ranges::any_of(result.warnings, [&](const std::string& warning) { return warning.starts_with(start); });
}

} // namespace

ImportDialog::ImportDialog(const Shell& shell, ImportSession& session)
    : QDialog(&shell.window), m_session(session), m_files(new QListWidget),
      m_remove(sideButton("remove-file", tr("&Remove"))), m_pageHolder(new QVBoxLayout),
      m_messages(new ImportMessages(session)), m_status(plainLabel({})), m_progress(new QProgressBar)
{
    const bool hasProject = shell.workspace.document() != nullptr;
    const int line = fontMetrics().height();
    setObjectName("import");
    setWindowTitle(hasProject ? tr("Import") : tr("Import into a New Project"));

    auto* top = new QHBoxLayout;
    top->setSpacing(18);
    top->addLayout(fileList());
    top->addLayout(m_pageHolder, 1);
    m_messages->setFixedHeight(line * 9);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_next = buttons->addButton(hasProject ? tr("Review Changes…") : tr("Import"), QDialogButtonBox::AcceptRole);
    m_next->setObjectName("import-next");
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &ImportDialog::reject);
    m_status->setObjectName("import-status");
    m_status->setWordWrap(false);
    m_progress->setRange(0, progressSteps);
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(line * 10);
    auto* bottom = new QHBoxLayout;
    bottom->setSpacing(12);
    bottom->addWidget(m_status);
    bottom->addWidget(m_progress);
    bottom->addWidget(buttons, 1);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(18, 16, 18, 14);
    layout->setSpacing(12);
    layout->addLayout(top, 1);
    layout->addWidget(m_messages);
    if (!hasProject) {
        layout->addLayout(projectRow());
    }
    layout->addLayout(bottom);
    m_next->setDefault(true);
    resize(QSize(line * 70, line * 44).boundedTo(screen()->availableSize() * 0.9));

    auto* ticks = new QTimer(this);
    connect(ticks, &QTimer::timeout, this, &ImportDialog::showProgress);
    ticks->start(progressInterval);
    connect(&session, &ImportSession::updated, this, &ImportDialog::showState);
    showState();
}

QLayout* ImportDialog::fileList()
{
    m_files->setObjectName("import-files");
    m_files->setAccessibleName(tr("Files"));
    m_files->setFixedWidth(fontMetrics().height() * 14);
    m_files->setIconSize({16, 16});
    m_files->setTextElideMode(Qt::ElideMiddle);
    m_files->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(m_files, &QListWidget::currentRowChanged, this, [this] {
        m_leadsToFailure = false;
        showPage();
    });
    QPushButton* add = sideButton("add-files", tr("Add &Files…"));
    connect(add, &QPushButton::clicked, this, &ImportDialog::filesWanted);
    connect(m_remove, &QPushButton::clicked, this,
            [this] { m_session.remove(static_cast<std::size_t>(m_files->currentRow())); });

    auto* layout = new QGridLayout;
    layout->setSpacing(6);
    layout->addWidget(m_files, 0, 0, 1, 2);
    layout->addWidget(add, 1, 0);
    layout->addWidget(m_remove, 1, 1);
    return layout;
}

QLayout* ImportDialog::projectRow()
{
    m_project = new QLineEdit(unusedProjectBeside(QFileInfo(toQt(pathText(m_session.file(0).file.path)))));
    m_project->setObjectName("project");
    connect(m_project, &QLineEdit::textChanged, this, &ImportDialog::showState);
    QPushButton* browse = sideButton("browse", tr("&Browse…"));
    connect(browse, &QPushButton::clicked, this, [this] {
        chooseFiles(*this, {FileChoice::Purpose::Create, tr("New Project"), {projectFilter()}, m_project->text()},
                    [this](const QStringList& files) { m_project->setText(QDir::toNativeSeparators(files.first())); });
    });
    auto* label = new QLabel(tr("New &project"));
    label->setBuddy(m_project);
    auto* layout = new QHBoxLayout;
    layout->addWidget(label);
    layout->addWidget(m_project, 1);
    layout->addWidget(browse);
    return layout;
}

void ImportDialog::accept()
{
    if (!m_next->isEnabled()) {
        return;
    }
    if (m_project != nullptr) {
        emit newProjectWanted(m_project->text().trimmed());
    } else {
        QDialog::accept();
    }
}

void ImportDialog::showState()
{
    showFiles();
    showPage();
    const std::shared_ptr<const ImportResult>& result = m_session.result();
    const bool hasPlace = m_project == nullptr ||
                          (!m_project->text().trimmed().isEmpty() && !QFileInfo::exists(m_project->text().trimmed()));
    m_next->setEnabled(result && hasPlace && !m_session.isBusy());
    m_progress->setVisible(m_session.isBusy());
    if (m_session.isBusy()) {
        m_status->setText(tr("Working…"));
    } else if (!result) {
        m_status->setText(tr("Put right what is marked in red, or remove that file."));
    } else if (!hasPlace) {
        m_status->setText(tr("Give the new project a file name that is not in use."));
    } else {
        m_status->setText(
            tr("Objects and tasks: %1 added, %2 changed, %3 removed")
                .arg(Wording::count(result->added), Wording::count(result->changed), Wording::count(result->removed)));
    }
    showProgress();
}

void ImportDialog::showFiles()
{
    const QSignalBlocker quiet(m_files);
    int current = std::clamp(m_files->currentRow(), 0, static_cast<int>(m_session.fileCount()) - 1);
    m_files->clear();
    for (std::size_t index = 0; index < m_session.fileCount(); ++index) {
        const PendingFile& pending = m_session.file(index);
        const bool warns = m_session.result() && hasWarning(*m_session.result(), pending.file);
        const char* state =
            pending.isReading ? "import" : (pending.failure ? "import-failure" : (warns ? "warning" : "done"));
        QIcon picture = icon(state);
        picture.addPixmap(picture.pixmap(m_files->iconSize()), QIcon::Selected);
        auto* item = new QListWidgetItem(picture, toQt(pathText(pending.file.path.filename())), m_files);
        item->setToolTip(plainToolTip(toQt(pathText(pending.file.path))));
        if (pending.failure && std::exchange(m_leadsToFailure, false)) {
            current = static_cast<int>(index);
        }
    }
    m_files->setCurrentRow(current);
    m_remove->setEnabled(m_session.fileCount() > 1);
}

void ImportDialog::showPage()
{
    const auto index = static_cast<std::size_t>(m_files->currentRow());
    const std::filesystem::path& file = m_session.file(index).file.path;
    const bool isModel = isModelFile(file) && !m_session.file(index).isScheduleAlone;
    if (m_page == nullptr || file != m_pageFile || index != m_page->index() ||
        isModel != (qobject_cast<ModelPage*>(m_page) != nullptr)) {
        if (m_page != nullptr) {
            m_page->setEnabled(false);
            m_page->hide();
            m_page->deleteLater();
        }
        m_pageFile = file;
        m_page = isModel ? static_cast<FilePage*>(new ModelPage(m_session, index)) : new SchedulePage(m_session, index);
        m_pageHolder->addWidget(m_page);
        m_page->show();
        connect(m_page, &FilePage::touched, this, [this] { m_leadsToFailure = false; });
    }
    m_page->showState();
}

void ImportDialog::showProgress()
{
    m_progress->setValue(static_cast<int>(m_session.fractionDone() * progressSteps));
}

} // namespace gantry
