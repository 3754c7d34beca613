#include "app/window/editing/transform_session.h"

#include "app/actions/edits.h"
#include "app/actions/scene_edits.h"
#include "app/window/widgets/form_dialog.h"
#include "core/project/installed_bounds.h"

#include <QSettings>

#include <cmath>

namespace gantry {

double snapped(double value, double step, double finest)
{
    // Through the reciprocal, which makes three tenths 0.3 and not 0.30000000000000004.
    const double perUnit = 1 / (step > 0 ? step : finest);
    return std::round(value * perUnit) / perUnit + 0.0;
}

TransformSession::TransformSession(const Shell& shell, QObject& parent)
    : QObject(&parent), m_shell(shell), m_preview(new EditPreview(shell, *this))
{
    const QSettings settings;
    m_snapping.stepMetres = settings.value("editing/step", m_snapping.stepMetres).toDouble();
    m_snapping.stepDegrees = settings.value("editing/angle", m_snapping.stepDegrees).toDouble();
    connect(&shell.workspace, &Workspace::selectionChanged, this, &TransformSession::followSelection);
    connect(&shell.workspace, &Workspace::projectReplaced, this, [this] { setMode(GizmoMode::Off); });
    connect(m_preview, &EditPreview::ownerChanged, this, [this] {
        m_needsDraft.reset();
        emit changed();
    });
}

void TransformSession::setMode(GizmoMode mode)
{
    m_mode = mode;
    if (mode == GizmoMode::Off || mode == GizmoMode::Scale) {
        m_model = {};
    }
    emit changed();
}

void TransformSession::setSnapping(const EditSnapping& snapping)
{
    if (std::exchange(m_snapping, snapping) != snapping) {
        QSettings settings;
        settings.setValue("editing/step", snapping.stepMetres);
        settings.setValue("editing/angle", snapping.stepDegrees);
        emit changed();
    }
}

void TransformSession::takeModel(ModelId model)
{
    m_modelsObjects.clear();
    for (const SceneItem& item : m_shell.workspace.scene().items()) {
        if (item.object->model == model) {
            m_modelsObjects.push_back(item.object->id);
        }
    }
    m_model = model;
    m_shell.workspace.select(m_modelsObjects);
    setMode(GizmoMode::Move);
}

void TransformSession::followSelection()
{
    m_bounds.reset();
    if (m_model && m_shell.workspace.selection() != m_modelsObjects) {
        m_model = {};
    }
    if (!m_shell.workspace.may(Role::Admin)) {
        m_mode = GizmoMode::Off;
    }
    emit changed();
}

const Box& TransformSession::bounds() const
{
    if (m_bounds) {
        return *m_bounds;
    }
    const Workspace& workspace = m_shell.workspace;
    const std::span<const SceneItem> items = workspace.scene().items();
    Box& bounds = m_bounds.emplace();
    std::size_t next = 0;
    for (const ObjectId id : workspace.selection()) {
        // The scene knows the bounds of whatever stands as it is stored, and its items are in the same order.
        const Object* object = workspace.stored().find(id);
        if (next >= items.size() || items[next].object != object) {
            next = workspace.scene().itemOf(id).value();
        }
        if (const SceneItem& item = items[next++]; item.object == object && item.pose == object->pose) {
            bounds.add(item.bounds);
        } else if (object != nullptr) {
            bounds.add(installedBounds(workspace.stored(), {&id, 1}));
        }
    }
    return bounds;
}

Quat TransformSession::ownAxes() const
{
    const Workspace& workspace = m_shell.workspace;
    const Object* first = workspace.selection().empty() ? nullptr : workspace.stored().find(workspace.selection()[0]);
    return first != nullptr && !m_model ? first->pose.rotation : Pose().rotation;
}

bool TransformSession::isAwayFromItsPlace() const
{
    const Scene& scene = m_shell.workspace.scene();
    return std::ranges::any_of(scene.movers(), [&](std::size_t mover) {
        const SceneItem& item = scene.items()[mover];
        return item.pose != item.object->pose && m_shell.workspace.isSelected(item.object->id);
    });
}

Edit TransformSession::editFor(const ObjectEdit& edit) const
{
    const EditTransform transform(edit, bounds());
    if (!m_model) {
        return [edit, objects = m_shell.workspace.selection()](const Project& project) {
            return editObjectsChange(project, objects, edit);
        };
    }
    if (edit.scales() || (edit.turnRadians != 0 && (edit.turnAxis.x != 0 || edit.turnAxis.y != 0))) {
        refuse(tr("A whole model can only be moved, and rotated about the vertical."));
    }
    return [model = m_model, shift = transform.shift()](const Project& project) {
        return moveModelChange(project, model, shift);
    };
}

void TransformSession::tryEdit(const ObjectEdit& edit)
{
    const Edit trial = editFor(edit);
    const EditTransform transform(edit, bounds());
    m_preview->showOutlines({cornersOf(bounds(), [&](const Vec3& corner) { return transform(corner); })});
    m_needsDraft = edit.scales() || (m_needsDraft ? *m_needsDraft : isAwayFromItsPlace());
    if (*m_needsDraft) {
        m_preview->showDraft(trial);
    } else {
        m_preview->showShift(m_shell.workspace.selection(), transform.shift());
    }
}

void TransformSession::apply(const ObjectEdit& edit)
{
    if (edit.displaces()) {
        m_preview->commit(editFor(edit));
    }
}

} // namespace gantry
