#pragma once

#include "app/window/shell/shell.h"

class QPushButton;

namespace gantry {

class ViewCard;

/// Hide, isolate, ghost and show all, with a card on the view that says what is left out.
class VisibilityCommands : public QObject {
    Q_OBJECT

public:
    VisibilityCommands(const Shell& shell, QWidget& viewport);

private:
    void hideSelection();
    void isolate(bool ghostOthers);
    void showState();

    Shell m_shell;
    ViewCard* m_card;
    QPushButton* m_showAll;
    QPushButton* m_uncut;
};

} // namespace gantry
