#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

class Docks;

/// The window's own look and layout: theme, language, panels and keyboard focus.
class WindowCommands : public QObject {
    Q_OBJECT

public:
    /// `view` is where the focus goes between the last panel and the first.
    WindowCommands(const Shell& shell, Docks& docks, QWidget& view);

signals:
    void languageChosen();

private:
    void addThemes();
    void addLanguages();
    void moveFocus(int step);

    Shell m_shell;
    Docks& m_docks;
    QWidget& m_view;
};

} // namespace gantry
