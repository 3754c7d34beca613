#pragma once

#include "app/window/editing/edit_preview.h"
#include "core/project/object_edits.h"

namespace gantry {

enum class GizmoMode { Off, Move, Rotate, Scale };

/// Remembered between sessions. A step of 0 is no snapping.
struct EditSnapping {
    double stepMetres = 0.1;
    double stepDegrees = 5;
    bool ownAxes = false; ///< Those of the first selected object, not the world's.

    bool operator==(const EditSnapping&) const = default;
};

/// To the nearest step or, with a step of 0, to the nearest `finest`.
double snapped(double value, double step, double finest);

/// Moves, turns and scales the selection, for the gizmo, the form and the tool that snaps point to point.
class TransformSession : public QObject {
    Q_OBJECT

public:
    TransformSession(const Shell& shell, QObject& parent);

    EditPreview& preview() const { return *m_preview; }

    GizmoMode mode() const { return m_mode; }
    void setMode(GizmoMode mode);

    const EditSnapping& snapping() const { return m_snapping; }
    void setSnapping(const EditSnapping& snapping);

    /// Selects all of the model. Until the selection changes, it is the model that is placed anew.
    void takeModel(ModelId model);
    ModelId model() const { return m_model; }

    /// Round the selection where it is installed, whatever is being tried. Empty with no selection.
    const Box& bounds() const;

    /// Those of the first selected object.
    Quat ownAxes() const;

    /// True if a route, a crane or an elevator has any of the selection elsewhere on this date.
    bool isAwayFromItsPlace() const;

    /// Both throw if a number is out of range.
    void tryEdit(const ObjectEdit& edit);
    void apply(const ObjectEdit& edit);

signals:
    void changed();

private:
    Edit editFor(const ObjectEdit& edit) const;
    void followSelection();

    Shell m_shell;
    EditPreview* m_preview;
    GizmoMode m_mode = GizmoMode::Off;
    EditSnapping m_snapping;
    ModelId m_model;
    std::vector<ObjectId> m_modelsObjects;
    mutable std::optional<Box> m_bounds;
    std::optional<bool> m_needsDraft; ///< Settled as a trial starts, since the trial itself displaces things.
};

} // namespace gantry
