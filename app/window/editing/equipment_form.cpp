#include "app/window/editing/equipment_form.h"

#include "app/actions/scene_edits.h"
#include "app/window/viewport/viewport.h"

#include <QCheckBox>

namespace gantry {

EquipmentForm::EquipmentForm(const Shell& shell, Viewport& viewport, TransformSession& session, EquipmentKind kind,
                             const QString& title)
    : PlacingForm(shell, viewport, session, title), m_measures(*this, usualEquipment(kind)),
      m_byEnds(&addCheck("ends", tr("Click &both ends"), kind == EquipmentKind::Fence))
{
    connect(m_byEnds, &QCheckBox::toggled, this, [this] {
        m_firstEnd.reset();
        preview().showMarks({});
        showPrompt();
    });
    startPlacing(tr("Leave empty for a numbered name"));
    showPrompt();
}

void EquipmentForm::showPrompt()
{
    if (!m_byEnds->isChecked()) {
        viewport().setPrompt(tr("Click where it is to stand."));
    } else {
        viewport().setPrompt(m_firstEnd ? tr("Click where it ends.") : tr("Click where it starts."));
    }
}

Equipment EquipmentForm::equipment() const
{
    Equipment equipment = m_measures.equipment();
    equipment.at = at();
    equipment.headingDegrees = headingDegrees();
    return m_spanned.value_or(equipment);
}

Edit EquipmentForm::editFor(const Addition& addition) const
{
    checkEquipment(equipment());
    return [addition, wanted = equipment()](const Project& project) {
        return addEquipmentChange(project, wanted, addition);
    };
}

Vec3 EquipmentForm::extent() const
{
    using enum EquipmentMeasure;
    const Equipment wanted = m_measures.equipment();
    return {std::max(wanted[Length], wanted[Diameter]), std::max(wanted[Width], wanted[Diameter]), wanted[Height]};
}

void EquipmentForm::pointerAt(const Vec3& point)
{
    if (!m_byEnds->isChecked()) {
        PlacingForm::pointerAt(point);
    } else if (!m_firstEnd) {
        preview().showMarks({point});
        PlacingForm::pointerAt(point + turnAboutZ(glm::radians(headingDegrees())) * Vec3(extent().x / 2, 0, 0));
    } else {
        const Equipment spanned = spanning(equipment(), *m_firstEnd, point);
        preview().showMarks({*m_firstEnd, point});
        m_measures.show(spanned);
        showPlace(spanned.at, spanned.headingDegrees);
        refresh();
    }
}

void EquipmentForm::clickedAt(const Vec3& point)
{
    if (!m_byEnds->isChecked()) {
        PlacingForm::clickedAt(point);
    } else if (!m_firstEnd) {
        m_firstEnd = point;
        showPrompt();
    } else {
        m_spanned = spanning(equipment(), *m_firstEnd, point);
        accept();
        m_spanned.reset();
    }
}

} // namespace gantry
