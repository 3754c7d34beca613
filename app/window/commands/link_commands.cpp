#include "app/window/commands/link_commands.h"

#include "app/actions/link_edits.h"
#include "app/window/links/kind_field.h"
#include "app/window/links/rule_form.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/tasks/task_chooser.h"
#include "app/window/widgets/form_dialog.h"
#include "app/window/widgets/latest_work.h"
#include "core/project/filter.h"
#include "core/project/object_search.h"

#include <QLabel>
#include <QLineEdit>

namespace gantry {
namespace {

constexpr std::size_t mostObjectsAtOnce = 50'000;

/// Plain text is a part of the name. A search would also take properties, which is too loose to link by.
std::vector<ObjectId> objectsMatching(const Project& project, const QString& typed)
{
    const std::string text = typed.trimmed().toStdString();
    if (text.empty()) {
        return {};
    }
    const bool isPlain = !isFilterText(text) && text.find_first_of("*?") == std::string::npos;
    return selectObjects(project, filterForSearch(isPlain ? '*' + text + '*' : text));
}

} // namespace

LinkCommands::LinkCommands(const Shell& shell) : QObject(&shell.window), m_shell(shell)
{
    const auto withSchedule = [&shell](std::function<bool()> also) {
        return [scheduled = shell.withSchedule(), also = std::move(also)] { return scheduled() && also(); };
    };
    Commands& commands = shell.commands;
    commands.add({.name = "link",
                  .text = tr("&Link to Task…"),
                  .shortText = tr("Link"),
                  .tip = tr("Link the selection to a task"),
                  .keys = {Qt::CTRL | Qt::Key_L},
                  .enabled = withSchedule(shell.withSelection()),
                  .run = [this] { askLink(false); }});
    commands.add({.name = "unlink",
                  .text = tr("&Unlink from All Tasks"),
                  .shortText = tr("Unlink"),
                  .tip = tr("Unlink the selection from all its tasks"),
                  .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_L},
                  .enabled = withSchedule(shell.withSelection()),
                  .run = [this] { unlinkSelection(); }});
    commands.add({.name = "link-pattern",
                  .text = tr("Link by &Pattern…"),
                  .enabled = withSchedule(shell.withObjects()),
                  .run = [this] { askLink(true); }});
    commands.add({.name = "link-rule",
                  .text = tr("Link by &Rule…"),
                  .enabled = withSchedule(shell.withObjects()),
                  .run = [this] { askRule(m_shell); }});
    commands.add({.name = "link-existing",
                  .text = tr("Mark as &Existing"),
                  .tip = tr("The selection is there before the work starts, and needs no task"),
                  .enabled = shell.withSelection(),
                  .run = [this] { markSelection(true); }});
    commands.add({.name = "link-not-existing",
                  .text = tr("Mark as &Not Existing"),
                  .enabled = shell.withSelection(),
                  .run = [this] { markSelection(false); }});
}

void LinkCommands::askLink(bool byPattern)
{
    const std::vector<ObjectId> selection = m_shell.workspace.selection();
    auto* form = byPattern
                     ? new FormDialog(m_shell.window, tr("Link by Pattern"),
                                      tr("Links every object that matches to one task."), tr("Link"))
                     : new FormDialog(m_shell.window, tr("Link to Task"),
                                      tr("Links %1 to a task.").arg(Wording::objects(selection.size())), tr("Link"));
    std::function<std::vector<ObjectId>()> chosen = [objects = selection] { return objects; };
    if (byPattern) {
        QLineEdit* pattern = &form->addText("pattern", tr("&Objects"), tr("Wall*, or model=site and name=Pipe*"));
        QLabel* matches = &form->addNote(tr("* stands for any text, and ? for one letter."));
        matches->setObjectName("matches");
        chosen = [this, pattern] { return objectsMatching(m_shell.workspace.project(), pattern->text()); };
        auto* counting = new LatestWork(m_shell.jobs, form);
        connect(pattern, &QLineEdit::textChanged, matches, [=, this](const QString& text) {
            const Project& project = m_shell.workspace.project();
            const auto count = [matches, project, text](const Progress&) -> Jobs::Finish {
                std::size_t found = 0;
                const auto failure = failureOf([&] { found = objectsMatching(project, text).size(); });
                return [=] { matches->setText(failure.value_or(tr("Matches %1.").arg(Wording::objects(found)))); };
            };
            counting->run(project.objects().size() <= mostObjectsAtOnce, count);
        });
    }
    auto* tasks = new TaskChooser(m_shell.workspace.project());
    form->addRow(tr("&Task"), tasks);
    const auto chosenKind = addKindField(*form);

    form->ask([=, this] {
        const std::vector<ObjectId> objects = chosen();
        if (objects.empty()) {
            refuse(tr("No object matches that pattern."));
        }
        if (!tasks->task()) {
            refuse(tr("Choose a task."));
        }
        m_shell.commit([objects, task = tasks->task(), kind = chosenKind()](const Project& project) {
            return linkChange(project, objects, task, kind);
        });
    });
}

void LinkCommands::unlinkSelection()
{
    m_shell.commit([objects = m_shell.workspace.selection()](const Project& project) {
        return unlinkChange(project, objects, {});
    });
}

void LinkCommands::markSelection(bool existing)
{
    m_shell.commit([objects = m_shell.workspace.selection(), existing](const Project& project) {
        return markExistingChange(project, objects, existing);
    });
}

} // namespace gantry
