#include "app/window/editing/vector_field.h"

#include "app/window/widgets/fields.h"

#include <QBoxLayout>
#include <QLabel>

namespace gantry {

VectorField::VectorField(const QString& prefix, double least, double most, int decimals)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(fontMetrics().height() / 4);
    const std::array tips{tr("X, east"), tr("Y, north"), tr("Z, up")};
    for (std::size_t index = 0; index < m_fields.size(); ++index) {
        const int axis = static_cast<int>(index);
        const QChar letter("xyz"[index]);
        QDoubleSpinBox* field = m_fields[index] = numberField(
            {.name = prefix + letter, .least = least, .most = most, .decimals = decimals, .tip = tips[index]});
        field->setButtonSymbols(QAbstractSpinBox::NoButtons);
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_value[axis] = field->value();
        connect(field, &QDoubleSpinBox::valueChanged, this, [this, axis](double value) {
            m_value[axis] = value;
            emit edited(axis);
        });
        layout->addWidget(new QLabel(letter.toUpper()));
        layout->addWidget(field, 1);
    }
    setFocusProxy(m_fields[0]);
}

void VectorField::setValue(const Vec3& value)
{
    for (int axis = 0; axis < 3; ++axis) {
        if (std::exchange(m_value[axis], value[axis]) != value[axis]) {
            QDoubleSpinBox* field = m_fields[static_cast<std::size_t>(axis)];
            const QSignalBlocker quiet(field);
            field->setValue(value[axis]);
        }
    }
}

} // namespace gantry
