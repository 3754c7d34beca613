#pragma once

#include "app/window/shell/shell.h"

#include <QWidget>

class QLabel;
class QSlider;
class QTableView;
class QToolBar;
class QTreeWidget;

namespace gantry {

class EmptyHint;
class PathKeyTable;
class PathSession;
class Viewport;

/// Lists the camera paths and the keys of the chosen one, with a slider that shows any moment of it in the 3D view.
class PathPanel : public QWidget {
    Q_OBJECT

public:
    PathPanel(const Shell& shell, Viewport& viewport);

private:
    QToolBar* makeToolbar(const QStringList& commands) const;
    void arrangePaths();
    void arrangeKeys();
    QWidget* makePlayer();
    void showPaths();
    void showMoment();

    Shell m_shell;
    PathSession* m_session;
    QTreeWidget* m_paths;
    EmptyHint* m_hint;
    PathKeyTable* m_table;
    QTableView* m_keys;
    QWidget* m_chosen; ///< All that concerns the chosen path.
    QSlider* m_slider;
    QLabel* m_clock;
    bool m_following = false;
};

} // namespace gantry
