#include "app/window/editing/editing_tools.h"

#include "app/window/editing/equipment_form.h"
#include "app/window/editing/gizmo_overlay.h"
#include "app/window/editing/gizmo_strip.h"
#include "app/window/editing/model_form.h"
#include "app/window/editing/project_info_form.h"
#include "app/window/editing/snap_tool.h"
#include "app/window/shell/text.h"
#include "app/window/viewport/viewport.h"
#include "core/base/enum_words.h"

namespace gantry {
namespace {

class EditingTools {
    Q_DECLARE_TR_FUNCTIONS(EditingTools)

public:
    static void addCommands(const Shell& shell, Viewport& viewport, TransformSession& session)
    {
        const auto add = [&](const CommandFacts& command) {
            shell.commands.add(command);
            shell.commands.require(Role::Admin, {command.name});
        };
        add({.name = "edit-snap",
             .text = tr("Move Point &to Point"),
             .tip = tr("Click a point of the selection, then the point that it is to lie on"),
             .keys = {Qt::CTRL | Qt::Key_J},
             .enabled = shell.withSelection(),
             .run = [shell, &viewport, &session] { new SnapTool(shell, viewport, session); }});
        add({.name = "edit-project",
             .text = tr("Project &Information…"),
             .enabled = shell.withProject(),
             .run = [shell] { new ProjectInfoForm(shell); }});

        const std::array<std::pair<QString, QString>, 7> texts{{{tr("Add a &Box…"), tr("Add a Box")},
                                                                {tr("Add a Cylinder…"), tr("Add a Cylinder")},
                                                                {tr("Add a Sc&affold…"), tr("Add a Scaffold")},
                                                                {tr("Add a &Fence…"), tr("Add a Fence")},
                                                                {tr("Add a Cabin…"), tr("Add a Cabin")},
                                                                {tr("Add a Truc&k…"), tr("Add a Truck")},
                                                                {tr("Add a Work &Zone…"), tr("Add a Work Zone")}}};
        for (std::size_t index = 0; index < texts.size(); ++index) {
            const auto kind = static_cast<EquipmentKind>(index);
            add({.name = "add-" + toQt(wordFor(kind)),
                 .text = texts[index].first,
                 .enabled = shell.withProject(),
                 .run = [shell, &viewport, &session, kind, title = texts[index].second] {
                     new EquipmentForm(shell, viewport, session, kind, title);
                 }});
        }
        add({.name = "add-model",
             .text = tr("Place a M&odel from a File…"),
             .enabled = shell.withProject(),
             .run = [shell, &viewport, &session] { LooseModelForm::choose(shell, viewport, session); }});
    }
};

} // namespace

void addEditingTools(const Shell& shell, Viewport& viewport, TransformSession& session)
{
    EditingTools::addCommands(shell, viewport, session);
    new GizmoOverlay(shell, viewport, session);
    new GizmoStrip(shell, viewport, session);
}

} // namespace gantry
