#include "app/window/commands/import_commands.h"

#include "app/actions/import_files.h"
#include "app/exchange/source_file.h"
#include "app/window/commands/project_commands.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/widgets/file_choice.h"
#include "app/window/widgets/form_dialog.h"
#include "core/base/error.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace gantry {
namespace {

constexpr qsizetype mostFilesNamed = 6;

QString patternsOf(const std::vector<std::string>& extensions)
{
    QStringList patterns;
    for (const std::string& extension : extensions) {
        patterns << "*." + toQt(extension);
    }
    return patterns.join(' ');
}

bool allAre(const QStringList& files, const std::vector<std::string>& extensions)
{
    return std::ranges::all_of(files, [&](const QString& file) {
        return std::ranges::count(extensions, QFileInfo(file).suffix().toLower().toStdString()) > 0;
    });
}

/// The box lists the format's default and then the enum's values.
template <typename Enum>
std::optional<Enum> chosenIn(const QComboBox* box)
{
    return box != nullptr && box->currentIndex() > 0 ? std::optional(static_cast<Enum>(box->currentIndex() - 1))
                                                     : std::nullopt;
}

/// The readers name the command line's flags. This says where the window has them.
std::string withFieldNames(const std::string& message)
{
    const std::array<std::pair<const char*, QString>, 4> fields{{{"--unit", ImportCommands::tr("Model unit")},
                                                                 {"--up", ImportCommands::tr("Up axis")},
                                                                 {"--date-order", ImportCommands::tr("Date order")},
                                                                 {"--encoding", ImportCommands::tr("Text encoding")}}};
    QString text = toQt(message);
    for (const auto& [flag, field] : fields) {
        if (text.contains(QString(" ") + flag)) {
            text += '\n' + ImportCommands::tr("In the Import dialog, %1 is “%2”.").arg(flag, field);
        }
    }
    return text.toStdString();
}

template <typename Target>
ImportResult importInto(Target& target, const ImportRequest& request, const Progress& progress)
{
    try {
        ImportResult result = importFiles(target, request, progress);
        std::ranges::transform(result.warnings, result.warnings.begin(), withFieldNames);
        return result;
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        throw Error({error.facts().file, error.facts().place, withFieldNames(error.facts().cause)});
    }
}

QString unusedProjectBeside(const QFileInfo& file)
{
    const QString stem = file.absoluteDir().filePath(file.completeBaseName());
    QString project = stem + ".gantry";
    for (int number = 2; QFileInfo::exists(project); ++number) {
        project = QString("%1-%2.gantry").arg(stem, QString::number(number));
    }
    return QDir::toNativeSeparators(project);
}

} // namespace

ImportCommands::ImportCommands(const Shell& shell) : QObject(&shell.window), m_shell(shell)
{
    shell.commands.add({.name = "import",
                        .text = tr("&Import…"),
                        .shortText = tr("Import"),
                        .tip = tr("Add or refresh models and schedules"),
                        .keys = {Qt::CTRL | Qt::Key_I},
                        .run = [this] { askFiles(); }});
}

void ImportCommands::askFiles()
{
    const QString models = patternsOf(modelExtensions());
    const QString schedules = patternsOf(scheduleExtensions());
    const QStringList filters{tr("Models and schedules (%1 %2)").arg(models, schedules), tr("Models (%1)").arg(models),
                              tr("Schedules (%1)").arg(schedules), tr("All files (*)")};
    chooseFiles(m_shell.window, {FileChoice::Purpose::OpenMany, tr("Import Models and Schedules"), filters},
                [this](const QStringList& files) { offer(files); });
}

void ImportCommands::offer(const QStringList& files)
{
    QStringList names;
    for (const QString& file : files.first(std::min(files.size(), mostFilesNamed))) {
        names << QFileInfo(file).fileName();
    }
    if (files.size() > names.size()) {
        names << tr("and %1 more").arg(files.size() - names.size());
    }
    const bool hasProject = m_shell.workspace.document() != nullptr;
    auto* form = new FormDialog(m_shell.window, tr("Import"),
                                hasProject ? tr("A model or schedule that is already in the project is refreshed, and "
                                                "keeps its links.")
                                           : tr("No project is open, so this makes a new one."),
                                tr("Import"));
    form->addRow(tr("Files"), plainLabel(names.join(", ")));
    const QLineEdit* project = hasProject ? nullptr : &addProjectField(*form, files.first());

    const QComboBox* name =
        files.size() == 1 && allAre(files, modelExtensions()) ? &addModelField(*form, files.first()) : nullptr;
    const QComboBox* dates = nullptr;
    const QComboBox* unit = nullptr;
    const QComboBox* up = nullptr;
    const QComboBox* order = nullptr;
    if (!allAre(files, scheduleExtensions())) {
        unit = &form->addChoice("unit", tr("Model &unit"),
                                {tr("As last time, or else metres"), tr("Metres"), tr("Centimetres"), tr("Millimetres"),
                                 tr("Feet"), tr("Inches")});
        up = &form->addChoice("up", tr("Up &axis"), {tr("As last time, or else Z"), tr("Z"), tr("Y")});
    }
    if (!allAre(files, modelExtensions())) {
        dates = &form->addChoice("dates", tr("&Take its dates as"), {tr("The current schedule"), tr("The baseline")});
        order = &form->addChoice("date-order", tr("&Date order"),
                                 {tr("As the file shows"), tr("Day first: 31/12/2027"), tr("Month first: 12/31/2027")});
    }
    QComboBox& encoding = form->addChoice(
        "encoding", tr("Text &encoding"),
        {"UTF-8", "windows-1252", "windows-1250", "windows-1251", "GBK", "Big5", "Shift_JIS", "EUC-KR"});
    encoding.setEditable(true);

    form->ask([=, this, &encoding] {
        ImportRequest request{.name = name != nullptr ? name->currentText().toStdString() : std::string(),
                              .asBaseline = dates != nullptr && dates->currentIndex() == 1};
        std::ranges::transform(files, std::back_inserter(request.files), toPath);
        const QString encodingName = encoding.currentText().trimmed();
        request.reading = {.unit = chosenIn<LengthUnit>(unit),
                           .up = chosenIn<UpAxis>(up),
                           .encoding = encodingName == "UTF-8" ? std::string() : encodingName.toStdString(),
                           .dateOrder = chosenIn<DateOrder>(order)};
        const QString location = project != nullptr ? project->text().trimmed() : QString();
        if (project != nullptr && (location.isEmpty() || QFileInfo::exists(location))) {
            refuse(tr("Give the new project a file name that is not in use."));
        }
        run(request, location);
    });
}

QComboBox& ImportCommands::addModelField(FormDialog& form, const QString& file) const
{
    QStringList names{QFileInfo(file).completeBaseName()};
    for (const Model& model : m_shell.workspace.project().models()) {
        names << toQt(model.name);
    }
    names.removeDuplicates();
    QComboBox& field = form.addChoice("model", tr("Import a&s"), names);
    field.setEditable(true);
    field.setToolTip(tr("Choose a model that is in the project to refresh it from this file"));
    return field;
}

QLineEdit& ImportCommands::addProjectField(FormDialog& form, const QString& besideFile)
{
    auto* field = new QLineEdit(unusedProjectBeside(QFileInfo(besideFile)));
    field->setObjectName("project");
    auto* browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, field, [&form, field] {
        chooseFiles(form, {FileChoice::Purpose::Create, tr("New Project"), {projectFilter()}, field->text()},
                    [field](const QStringList& files) { field->setText(QDir::toNativeSeparators(files.first())); });
    });
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(field);
    layout->addWidget(browse);
    row->setFocusProxy(field);
    form.addRow(tr("New &project"), row);
    return *field;
}

void ImportCommands::run(const ImportRequest& request, const QString& newProject)
{
    const auto work = [this, request, location = newProject.toStdString(),
                       document = m_shell.workspace.document()](const Progress& progress) -> Jobs::Finish {
        if (location.empty()) {
            return [this, result = importInto(*document, request, progress)] { showResult(result); };
        }
        const ImportResult result = importInto(location, request, progress);
        const auto opened = std::make_shared<OpenedProject>(Document::open(location));
        return [this, result, opened] {
            m_shell.workspace.open(std::move(*opened));
            showResult(result);
        };
    };
    m_shell.jobs.run(tr("Importing"), work);
}

void ImportCommands::showResult(const ImportResult& result)
{
    auto* dialog = new QDialog(&m_shell.window);
    dialog->setObjectName("import-result");
    dialog->setWindowTitle(tr("Import Finished"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);

    auto* lines = new QListWidget;
    lines->setWordWrap(true);
    lines->setSpacing(2);
    lines->setIconSize({16, 16});
    lines->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    lines->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    lines->setResizeMode(QListView::Adjust);
    lines->setSelectionMode(QAbstractItemView::NoSelection);
    for (const auto& [picture, texts] : {std::pair(icon("done"), &result.notes), {icon("warning"), &result.warnings}}) {
        for (const std::string& text : *texts) {
            lines->addItem(new QListWidgetItem(picture, toQt(text)));
        }
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);

    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(12);
    layout->addWidget(plainLabel(
        tr("%1 added, %2 changed, %3 removed")
            .arg(Wording::count(result.added), Wording::count(result.changed), Wording::count(result.removed)),
        TextRole::Heading));
    layout->addWidget(lines);
    layout->addWidget(buttons);
    buttons->setFocus();
    const int line = dialog->fontMetrics().height();
    dialog->resize(line * 42, line * std::min(10 + 2 * lines->count(), 28));
    dialog->open();
}

} // namespace gantry
