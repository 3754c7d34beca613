#pragma once

#include "app/window/editing/measure_fields.h"
#include "app/window/editing/placing_form.h"

namespace gantry {

/// Adds one piece of equipment, at a point or between two.
class EquipmentForm : public PlacingForm {
    Q_OBJECT

public:
    EquipmentForm(const Shell& shell, Viewport& viewport, TransformSession& session, EquipmentKind kind,
                  const QString& title);

protected:
    Edit editFor(const Addition& addition) const override;
    Vec3 extent() const override;
    void pointerAt(const Vec3& point) override;
    void clickedAt(const Vec3& point) override;

private:
    Equipment equipment() const;
    void showPrompt();

    MeasureFields m_measures;
    QCheckBox* m_byEnds;
    std::optional<Vec3> m_firstEnd;
    std::optional<Equipment> m_spanned; ///< More exact than the fields can show.
};

} // namespace gantry
