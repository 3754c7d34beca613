#pragma once

#include <QLineEdit>

namespace gantry {

/// A field that narrows a list as one types. Escape empties it.
class SearchBox : public QLineEdit {
    Q_OBJECT

public:
    SearchBox(const QString& name, const QString& placeholder);

signals:
    /// By the down arrow, or by Escape when it is empty. The list should take the keyboard.
    void left();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace gantry
