#include "app/window/widgets/number_field.h"

namespace gantry {

QDoubleSpinBox* numberField(const NumberFacts& facts)
{
    auto* field = new QDoubleSpinBox;
    field->setObjectName(facts.name);
    field->setDecimals(facts.decimals);
    field->setRange(facts.least, facts.most);
    field->setSuffix(facts.unit);
    field->setToolTip(facts.tip);
    field->setAccessibleName(facts.tip);
    return field;
}

} // namespace gantry
