#pragma once

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QPushButton>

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

/// Its longest choice does not widen the form.
QComboBox* choiceField(const QString& name, const QStringList& choices, int chosen = 0);

/// One that Enter does not press.
QPushButton* sideButton(const QString& name, const QString& text);

} // namespace gantry
