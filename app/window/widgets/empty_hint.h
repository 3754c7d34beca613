#pragma once

#include <QWidget>

class QAction;
class QLabel;
class QPushButton;

namespace gantry {

/// Covers a panel that has nothing to show, and says what to do next.
class EmptyHint : public QWidget {
public:
    explicit EmptyHint(QWidget& covered);

    /// `action`, if given, is offered as a button.
    void say(const QString& text, QAction* action = nullptr);

private:
    QLabel* m_text;
    QPushButton* m_button;
    QAction* m_action = nullptr;
};

} // namespace gantry
