#pragma once

#include "app/window/editing/tool_form.h"

namespace gantry {

class TransformSession;
struct ObjectEdit;

/// Moves, rotates and scales the selection by numbers.
class TransformForm : public ToolForm {
    Q_OBJECT

public:
    TransformForm(const Shell& shell, TransformSession& session);

private:
    ObjectEdit edit() const;

    TransformSession& m_session;
    QComboBox* m_way;
    VectorField* m_move;
    QDoubleSpinBox* m_turn;
    QComboBox* m_axis;
    VectorField* m_direction;
    VectorField* m_scale;
    QCheckBox* m_uniform;
    QComboBox* m_about;
    VectorField* m_pivot;
    QCheckBox* m_ownAxes;
};

} // namespace gantry
