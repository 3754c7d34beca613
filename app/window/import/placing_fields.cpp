#include "app/window/import/placing_fields.h"

#include "app/window/widgets/fields.h"

namespace gantry {

PlacingFields::PlacingFields(QObject& parent, const std::function<void(const QString&, QWidget*)>& addRow)
    : QObject(&parent)
{
    auto* origin = new QWidget;
    auto* layout = new QHBoxLayout(origin);
    layout->setContentsMargins({});
    const std::array names{"x", "y", "z", "turn"};
    const std::array tips{tr("X, east"), tr("Y, north"), tr("Z, up"),
                          tr("About its origin, anticlockwise seen from above")};
    for (std::size_t index = 0; index < m_fields.size(); ++index) {
        const bool isTurn = index == 3;
        const double limit = isTurn ? 360 : farthestCoordinateMetres;
        QDoubleSpinBox* field = m_fields[index] = numberField({.name = names[index],
                                                               .least = -limit,
                                                               .most = limit,
                                                               .decimals = isTurn ? 4 : 3,
                                                               .unit = isTurn ? tr("°") : tr(" m"),
                                                               .tip = tips[index]});
        field->setKeyboardTracking(false);
        connect(field, &QDoubleSpinBox::valueChanged, this, [this, index](double value) {
            m_values[index] = value;
            emit edited();
        });
        if (!isTurn) {
            field->setButtonSymbols(QAbstractSpinBox::NoButtons);
            field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            layout->addWidget(new QLabel(QString(names[index]).toUpper()));
            layout->addWidget(field, 1);
        }
    }
    origin->setFocusProxy(m_fields[0]);
    addRow(tr("&Origin at"), origin);
    addRow(tr("&Turn"), m_fields[3]);
}

void PlacingFields::show(const Pose& placement)
{
    const std::array values{placement.position.x, placement.position.y, placement.position.z, turnDegreesOf(placement)};
    for (std::size_t index = 0; index < m_fields.size(); ++index) {
        if (std::exchange(m_values[index], values[index]) != values[index]) {
            const QSignalBlocker quiet(m_fields[index]);
            m_fields[index]->setValue(values[index]);
        }
    }
}

Placing PlacingFields::placing() const
{
    return {Vec3(m_values[0], m_values[1], m_values[2]), m_values[3]};
}

} // namespace gantry
