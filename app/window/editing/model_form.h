#pragma once

#include "app/actions/scene_edits.h"
#include "app/window/editing/placing_form.h"

namespace gantry {

/// Adds a model that has been read, standing on a point.
class LooseModelForm : public PlacingForm {
    Q_OBJECT

public:
    /// Asks for a file, reads it, and then opens the form.
    static void choose(const Shell& shell, Viewport& viewport, TransformSession& session);

    LooseModelForm(const Shell& shell, Viewport& viewport, TransformSession& session, LooseModel model);

protected:
    Edit editFor(const Addition& addition) const override;
    Vec3 extent() const override { return m_model.bounds.size(); }

private:
    void readAgain();
    void showFacts();

    LooseModel m_model;
    QComboBox* m_unit;
    QComboBox* m_up;
    QLabel* m_facts;
};

} // namespace gantry
