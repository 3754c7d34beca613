#include "app/window/widgets/fields.h"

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

QComboBox* choiceField(const QString& name, const QStringList& choices, int chosen)
{
    auto* field = new QComboBox;
    field->setObjectName(name);
    field->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    field->addItems(choices);
    field->setCurrentIndex(chosen);
    return field;
}

QPushButton* sideButton(const QString& name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    return button;
}

} // namespace gantry
