#include "app/window/editing/measure_fields.h"

#include "app/window/shell/text.h"
#include "app/window/widgets/form_dialog.h"
#include "core/base/enum_words.h"

#include <QDoubleSpinBox>

namespace gantry {

MeasureFields::MeasureFields(FormDialog& form, const Equipment& equipment) : m_kind(equipment.kind)
{
    const std::array labels{tr("&Length"), tr("&Width"), tr("&Diameter"), tr("&Height")};
    for (const EquipmentRange& range : rangesOf(m_kind)) {
        QDoubleSpinBox& field = form.addNumber(toQt(wordFor(range.measure)),
                                               labels.at(static_cast<std::size_t>(range.measure)), tr(" m"), 0);
        field.setRange(range.leastMetres, range.mostMetres);
        field.setSingleStep(0.5);
        m_fields.emplace_back(range.measure, &field);
    }
    show(equipment);
}

Equipment MeasureFields::equipment() const
{
    Equipment equipment{.kind = m_kind};
    for (const auto& [measure, field] : m_fields) {
        equipment[measure] = field->value();
    }
    return equipment;
}

void MeasureFields::show(const Equipment& equipment) const
{
    for (const auto& [measure, field] : m_fields) {
        const QSignalBlocker quiet(field);
        field->setValue(equipment[measure]);
    }
}

} // namespace gantry
