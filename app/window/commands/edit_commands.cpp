#include "app/window/commands/edit_commands.h"

#include "app/actions/edits.h"
#include "app/window/editing/scene_commands.h"
#include "app/window/editing/transform_form.h"
#include "app/window/editing/transform_session.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/form_dialog.h"
#include "core/project/filter.h"

#include <QAction>
#include <QLineEdit>

namespace gantry {

EditCommands::EditCommands(const Shell& shell)
    : QObject(&shell.window), m_shell(shell), m_session(new TransformSession(shell, *this))
{
    Commands& commands = shell.commands;
    commands.add({.name = "undo",
                  .shortText = tr("Undo"),
                  .keys = {QKeySequence::Undo},
                  .enabled = [this] { return summary(&Document::undoSummary).has_value(); },
                  .run = [this] { replay(&Document::undo, &Document::undoSummary, tr("Undone: %1")); }});
    commands.add({.name = "redo",
                  .shortText = tr("Redo"),
                  .keys = {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                  .enabled = [this] { return summary(&Document::redoSummary).has_value(); },
                  .run = [this] { replay(&Document::redo, &Document::redoSummary, tr("Redone: %1")); }});
    commands.add({.name = "move",
                  .text = tr("&Move, Rotate or Scale…"),
                  .shortText = tr("Move"),
                  .tip = tr("Move, rotate or scale the selection by numbers"),
                  .keys = {Qt::CTRL | Qt::Key_M},
                  .enabled = shell.withSelection(),
                  .run = [this] { new TransformForm(m_shell, *m_session); }});
    commands.add({.name = "set-property",
                  .text = tr("Set &Property…"),
                  .keys = {Qt::SHIFT | Qt::Key_F2},
                  .enabled = shell.withSelection(),
                  .run = [this] { askProperty(); }});
    commands.add({.name = "delete",
                  .text = tr("&Delete"),
                  .keys = {QKeySequence::Delete},
                  .enabled = shell.withSelection(),
                  .run = [this] { deleteSelection(); }});
    commands.add({.name = "select-all",
                  .text = tr("Select &All"),
                  .keys = {QKeySequence::SelectAll},
                  .enabled = shell.withObjects(),
                  .run = [this] { m_shell.workspace.select(selectObjects(m_shell.workspace.project(), {})); }});
    new SceneCommands(shell, *m_session);
    connect(&shell.workspace, &Workspace::projectReplaced, this, &EditCommands::showSummaries);
    connect(&shell.workspace, &Workspace::projectChanged, this, &EditCommands::showSummaries);
    showSummaries();
}

std::optional<std::string> EditCommands::summary(Summary which) const
{
    const auto& document = m_shell.workspace.document();
    return document ? ((*document).*which)() : std::nullopt;
}

void EditCommands::replay(void (Document::*step)(const Progress&), Summary which, const QString& notice)
{
    const auto work = [=, shell = m_shell,
                       document = m_shell.workspace.document()](const Progress& progress) -> Jobs::Finish {
        // A held key can queue more steps than there are.
        const auto text = ((*document).*which)();
        if (!text) {
            return {};
        }
        ((*document).*step)(progress);
        return [=] { emit shell.jobs.notice(notice.arg(toQt(*text))); };
    };
    m_shell.jobs.run(tr("Saving the change"), work);
}

void EditCommands::showSummaries()
{
    const auto show = [this](const QString& name, Summary which, const QString& bare, const QString& full) {
        const auto text = summary(which);
        QAction& action = m_shell.commands[name];
        action.setText(text ? full.arg(plainMenuText(toQt(*text))) : bare);
        action.setToolTip(plainToolTip(text ? QString(full).remove('&').arg(toQt(*text)) : action.iconText()));
    };
    show("undo", &Document::undoSummary, tr("&Undo"), tr("&Undo: %1"));
    show("redo", &Document::redoSummary, tr("&Redo"), tr("&Redo: %1"));
}

void EditCommands::askProperty()
{
    const std::vector<ObjectId> objects = m_shell.workspace.selection();
    auto* form = new FormDialog(m_shell.window, tr("Set Property"),
                                tr("Sets a property of %1.").arg(Wording::objects(objects.size())), tr("Set"));
    const auto* key = &form->addText("key", tr("&Property"), tr("Such as contractor"));
    const auto* value = &form->addText("value", tr("&Value"), tr("Leave empty to remove the property"));
    form->addNote(tr("With “role” set to “door”, a walker passes through. With “zone”, nothing collides with it."));
    form->ask([=, this] {
        if (key->text().trimmed().isEmpty()) {
            refuse(tr("Name the property."));
        }
        const ObjectEdit edit{.properties = {{key->text().trimmed().toStdString(), value->text().toStdString()}}};
        m_shell.commit([=](const Project& project) { return editObjectsChange(project, objects, edit); });
    });
}

void EditCommands::deleteSelection()
{
    const std::vector<ObjectId> objects = m_shell.workspace.selection();
    const auto remove = [this, objects] {
        m_shell.commit([objects](const Project& project) { return deleteObjectsChange(project, objects); });
    };
    // With a task picked, the user may think that it is the task that goes.
    if (const Task* task = m_shell.workspace.project().find(m_shell.workspace.selectedTask())) {
        const QString question = tr("Delete the %1 linked to “%2”? The task itself stays.")
                                     .arg(Wording::objects(objects.size()), toQt(task->name));
        (new FormDialog(m_shell.window, tr("Delete Objects"), question, tr("Delete")))->ask(remove);
    } else {
        remove();
    }
}

} // namespace gantry
