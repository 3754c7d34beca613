#pragma once

#include "app/window/shell/shell.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeView;

namespace gantry {

class EmptyHint;
class ObjectTree;

/// The model tree, with its search box.
class TreePanel : public QWidget {
    Q_OBJECT

public:
    explicit TreePanel(const Shell& shell);

private:
    void rebuild();
    void search();
    void showSelection();
    void takeSelection();

    Shell m_shell;
    ObjectTree* m_model;
    QLineEdit* m_search;
    QLabel* m_found;
    QTreeView* m_view;
    EmptyHint* m_hint;
    std::optional<std::vector<ObjectId>> m_matches; ///< None while nothing is searched for.
    bool m_syncing = false;
};

} // namespace gantry
