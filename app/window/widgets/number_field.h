#pragma once

#include <QDoubleSpinBox>

namespace gantry {

struct NumberFacts {
    QString name;
    double least = 0;
    double most = 0;
    int decimals = 3;
    QString unit;
    QString tip; ///< For a field with no label. It is also what a screen reader says.
};

QDoubleSpinBox* numberField(const NumberFacts& facts);

} // namespace gantry
