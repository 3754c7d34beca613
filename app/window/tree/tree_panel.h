#pragma once

#include "app/window/shell/shell.h"
#include "app/window/tree/object_view.h"

class QLabel;
class QToolButton;

namespace gantry {

class EmptyHint;
class LatestWork;
class ObjectIndex;
class SearchBox;

/// The model tree, with its search box.
class TreePanel : public QWidget {
    Q_OBJECT

public:
    explicit TreePanel(const Shell& shell);

private:
    void arrange();
    void followNewProject();
    void followChange(const Change& change);
    void reindexAfter(std::size_t changedObjects);
    void followText();
    std::shared_ptr<const ObjectOutline> search();
    void selectMatches();

    Shell m_shell;
    SearchBox* m_search;
    QWidget* m_results;
    QLabel* m_found;
    QToolButton* m_save;
    ObjectView* m_view;
    EmptyHint* m_hint;

    std::shared_ptr<const ObjectOutline> m_whole;
    std::optional<ObjectView::Folds> m_foldsBeforeSearch; ///< None while nothing is searched for.
    std::shared_ptr<const ObjectIndex> m_index;
    LatestWork* m_indexing;
    std::size_t m_unindexed = 0;
};

} // namespace gantry
