#include "app/window/editing/scene_commands.h"

#include "app/actions/edits.h"
#include "app/actions/scene_edits.h"
#include "app/window/editing/object_forms.h"
#include "app/window/editing/transform_session.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/form_dialog.h"
#include "core/scene/equipment/equipment_edits.h"

#include <QAction>
#include <QLineEdit>

namespace gantry {

SceneCommands::SceneCommands(const Shell& shell, TransformSession& session)
    : QObject(&shell.window), m_shell(shell), m_session(session)
{
    const auto ask = [this](void (*form)(const Shell&, TransformSession&)) {
        return [this, form] { form(m_shell, m_session); };
    };
    const auto commit = [this](Change (*edit)(const Project&, std::span<const ObjectId>)) {
        return [this, edit] {
            m_shell.commit([edit, objects = m_shell.workspace.selection()](const Project& project) {
                return edit(project, objects);
            });
        };
    };
    addGizmoCommands();
    add({.name = "edit-drop",
         .text = tr("Drop to the S&urface Below"),
         .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_D},
         .run = [this] { drop(); }});
    add({.name = "edit-model",
         .text = tr("Move the &Whole Model"),
         .tip = tr("Move all of the model that the selection is in"),
         .run = [this] {
             m_session.takeModel(m_shell.workspace.project().at(m_shell.workspace.selection()[0]).model);
         }});
    add({.name = "edit-duplicate", .text = tr("&Duplicate"), .keys = {Qt::CTRL | Qt::Key_D}, .run = [this] {
             duplicate();
         }});
    add({.name = "edit-array",
         .text = tr("Arra&y…"),
         .tip = tr("Copy the selection into a row, a grid or a circle"),
         .run = ask(&ObjectForms::askArray)});
    add({.name = "edit-group", .text = tr("&Group…"), .keys = {Qt::CTRL | Qt::Key_G}, .run = [this] { askGroup(); }});
    add({.name = "edit-ungroup",
         .text = tr("Ungrou&p"),
         .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_G},
         .run = commit(&ungroupChange)});
    add({.name = "edit-rename", .text = tr("Re&name…"), .keys = {Qt::Key_F2}, .run = ask(&ObjectForms::askName)});
    add({.name = "edit-colour", .text = tr("&Colour…"), .run = ask(&ObjectForms::askColour)});
    add({.name = "edit-reset-colour",
         .text = tr("Reset Co&lour"),
         .run = commit([](const Project& project, std::span<const ObjectId> objects) {
             return editObjectsChange(project, objects, {.recolouring = Recolouring()});
         })});
    add({.name = "edit-equipment",
         .text = tr("Resize &Equipment…"),
         .enabled =
             [this] {
                 const Workspace& workspace = m_shell.workspace;
                 return !workspace.selection().empty() && equipmentOf(workspace.project().at(workspace.selection()[0]));
             },
         .run = ask(&ObjectForms::askMeasures)});
}

void SceneCommands::add(CommandFacts command)
{
    const QString name = command.name;
    command.enabled = command.enabled ? command.enabled : m_shell.withSelection();
    m_shell.commands.add(std::move(command));
    m_shell.commands.require(Role::Admin, {name});
}

void SceneCommands::addGizmoCommands()
{
    const auto addMode = [this](GizmoMode mode, CommandFacts command) {
        const QString name = command.name;
        command.enabled = m_shell.withObjects();
        command.run = [this, mode] { m_session.setMode(m_session.mode() == mode ? GizmoMode::Off : mode); };
        add(std::move(command));
        QAction* action = &m_shell.commands[name];
        action->setCheckable(true);
        connect(&m_session, &TransformSession::changed, action,
                [this, action, mode] { action->setChecked(m_session.mode() == mode); });
    };
    addMode(GizmoMode::Move, {.name = "edit-move",
                              .text = tr("&Move with Handles"),
                              .shortText = tr("Move"),
                              .tip = tr("Drag the selection by its arrows"),
                              .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_M}});
    addMode(GizmoMode::Rotate, {.name = "edit-rotate",
                                .text = tr("&Rotate with Handles"),
                                .shortText = tr("Rotate"),
                                .tip = tr("Turn the selection by its rings"),
                                .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_R}});
    addMode(GizmoMode::Scale, {.name = "edit-scale",
                               .text = tr("&Scale with Handles"),
                               .shortText = tr("Scale"),
                               .tip = tr("Resize the selection by its knobs"),
                               .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_E}});
}

void SceneCommands::drop()
{
    Workspace& workspace = m_shell.workspace;
    const auto work = [shell = m_shell, document = workspace.document(), objects = workspace.selection(),
                       scene = workspace.scene(), solids = workspace.solids()](const Progress& progress) {
        const Change change = document->commit([&](const Project& project) {
            if (project.objects() == scene.project().objects()) {
                return dropChange(project, objects, scene, solids, progress);
            }
            Scene latest = scene;
            latest.setProject(project);
            return dropChange(project, objects, latest, Solids(latest), progress);
        });
        const QString text = change.empty() ? tr("It rests on the surface below already") : toQt(change.summary());
        return Jobs::Finish([shell, text] { emit shell.jobs.notice(text); });
    };
    m_shell.jobs.run(tr("Dropping the selection"), work);
}

void SceneCommands::duplicate()
{
    m_session.preview().setOwner(nullptr);
    m_session.preview().commit([objects = m_shell.workspace.selection()](const Project& project) {
        return copyChange(project, objects, std::array{Pose()});
    });
    // The copy lies in its original, so the next thing is always to move it.
    m_session.setMode(GizmoMode::Move);
}

void SceneCommands::askGroup()
{
    const std::vector<ObjectId> objects = m_shell.workspace.selection();
    auto* form =
        new FormDialog(m_shell.window, tr("Group"),
                       tr("Puts %1 into a new group of the tree.").arg(Wording::objects(objects.size())), tr("Group"));
    const QLineEdit* name = &form->addText("name", tr("&Name"), tr("Leave empty for a numbered name"));
    form->ask([=, this] {
        m_shell.commit([objects, text = name->text().toStdString()](const Project& project) {
            return groupChange(project, objects, text);
        });
    });
}

} // namespace gantry
