#pragma once

#include "core/scene/equipment/equipment.h"

#include <QCoreApplication>

class QDoubleSpinBox;

namespace gantry {

class FormDialog;

/// A form's fields for the measures of one kind of equipment. They are named by the measures' words.
class MeasureFields {
    Q_DECLARE_TR_FUNCTIONS(MeasureFields)

public:
    MeasureFields(FormDialog& form, const Equipment& equipment);

    /// At the origin.
    Equipment equipment() const;

    /// Does not signal. A measure that is out of range becomes the nearest that is not.
    void show(const Equipment& equipment) const;

private:
    EquipmentKind m_kind;
    std::vector<std::pair<EquipmentMeasure, QDoubleSpinBox*>> m_fields;
};

} // namespace gantry
