#pragma once

#include "core/geometry/vectors.h"

#include <QWidget>

#include <array>

class QDoubleSpinBox;

namespace gantry {

/// Three numbers in a row, whose fields are named `prefix` and then x, y or z.
class VectorField : public QWidget {
    Q_OBJECT

public:
    explicit VectorField(const QString& prefix, double least = -farthestCoordinateMetres,
                         double most = farthestCoordinateMetres, int decimals = 3);

    /// A number that was not touched keeps the digits that its field does not show.
    const Vec3& value() const { return m_value; }

    /// Does not signal.
    void setValue(const Vec3& value);

signals:
    void edited(int axis);

private:
    std::array<QDoubleSpinBox*, 3> m_fields{};
    Vec3 m_value{0};
};

} // namespace gantry
