#include "app/window/cranes/crane_commands.h"

#include "app/window/cranes/crane_form.h"
#include "app/window/shell/text.h"
#include "core/scene/cranes/crane_edits.h"
#include "core/scene/ground_level.h"
#include "core/scene/movements.h"

#include <QComboBox>

namespace gantry {
namespace {

/// South of the selection, on the level of its foot; with none, south of the site, or in its middle if the crane
/// could not reach that from outside.
Vec3 suggestedBase(const Workspace& workspace, double reachMetres)
{
    constexpr double asideMetres = 8;
    if (const Box picked = installedBounds(workspace.project(), workspace.selection()); !picked.empty()) {
        return {std::round(picked.centre().x), std::round(picked.min.y - asideMetres), picked.min.z};
    }
    const Box& site = workspace.scene().bounds();
    if (site.empty()) {
        return Vec3(0);
    }
    const double outside = site.min.y - asideMetres;
    const double y = site.centre().y - outside <= reachMetres ? outside : site.centre().y;
    return {std::round(site.centre().x), std::round(y), openGroundOf(site)};
}

} // namespace

CraneCommands::CraneCommands(const Shell& shell) : QObject(&shell.window), m_shell(shell)
{
    const auto withCranes = [this] { return !m_shell.workspace.stored().table<Crane>().empty(); };
    shell.commands.add({.name = "crane-add",
                        .text = tr("Add &Crane…"),
                        .tip = tr("Add a tower, crawler or polar crane"),
                        .enabled = shell.withProject(),
                        .run = [this] { add(); }});
    shell.commands.add({.name = "crane-change",
                        .text = tr("C&hange Crane…"),
                        .tip = tr("Change a crane's place, dimensions or load chart"),
                        .enabled = withCranes,
                        .run = [this] { change(); }});
    shell.commands.add(
        {.name = "crane-remove", .text = tr("Remo&ve Crane…"), .enabled = withCranes, .run = [this] { askRemove(); }});
}

void CraneCommands::add()
{
    Crane crane = typicalCrane(CraneKind::Tower);
    crane.base = suggestedBase(m_shell.workspace, crane.lengthMetres);
    for (int number = 1; crane.name.empty() || findCrane(m_shell.workspace.stored(), crane.name) != nullptr; ++number) {
        crane.name = tr("Crane %1").arg(number).toStdString();
    }
    showForm(crane);
}

void CraneCommands::change()
{
    const auto show = [this](CraneId crane) { showForm(Crane(m_shell.workspace.stored().at(crane))); };
    const Table<Crane>& cranes = m_shell.workspace.stored().table<Crane>();
    if (const CraneId crane = cranes.size() == 1 ? cranes.begin()->id : selectedCrane()) {
        show(crane);
    } else {
        chooseCrane(tr("Change Crane"), tr("Choose the crane here, or click on it in the view first."), tr("Change"),
                    show);
    }
}

void CraneCommands::askRemove()
{
    chooseCrane(tr("Remove Crane"), tr("Its lifts stay, as routes with no crane."), tr("Remove"),
                [this](CraneId crane) {
                    if (m_form) {
                        m_form->close();
                    }
                    m_shell.commit([crane](const Project& project) { return removeCraneChange(project, crane); });
                });
}

void CraneCommands::showForm(const Crane& crane)
{
    if (m_form) {
        m_form->close();
    }
    m_form = new CraneForm(m_shell, crane);
}

void CraneCommands::chooseCrane(const QString& title, const QString& intro, const QString& verb,
                                std::function<void(CraneId)> chosen)
{
    auto* form = new FormDialog(m_shell.window, title, intro, verb);
    QComboBox* choice = &form->addChoice("crane", tr("&Crane"), {});
    for (const Crane& crane : m_shell.workspace.stored().table<Crane>()) {
        choice->addItem(toQt(crane.name), static_cast<qlonglong>(crane.id.value));
    }
    choice->setCurrentIndex(std::max(0, choice->findData(static_cast<qlonglong>(selectedCrane().value))));
    form->ask([choice, chosen = std::move(chosen)] { chosen({choice->currentData().toLongLong()}); });
}

CraneId CraneCommands::selectedCrane() const
{
    const CraneParts parts(m_shell.workspace.stored());
    for (const ObjectId object : m_shell.workspace.selection()) {
        if (const CranePart* part = parts.find(object)) {
            return part->crane;
        }
    }
    return {};
}

} // namespace gantry
