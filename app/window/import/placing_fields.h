#pragma once

#include "core/project/model_placement.h"

#include <QObject>

class QDoubleSpinBox;
class QWidget;

namespace gantry {

/// The fields that place a model: where its origin goes, and how it is turned.
class PlacingFields : public QObject {
    Q_OBJECT

public:
    /// `addRow` puts each labelled field into a form.
    PlacingFields(QObject& parent, const std::function<void(const QString& label, QWidget* field)>& addRow);

    void show(const Pose& placement);

    /// A number that was not touched keeps the digits that its field does not show.
    Placing placing() const;

signals:
    void edited();

private:
    std::array<QDoubleSpinBox*, 4> m_fields{}; ///< X, Y, Z and the turn.
    std::array<double, 4> m_values{};
};

} // namespace gantry
