#pragma once

#include "app/window/shell/shell.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QToolBar;
class QTreeView;

namespace gantry {

class ClashSession;
class ClashSpotlight;
class ClashTable;
class EmptyHint;
class ReviewPane;
class Viewport;
struct Review;

/// Runs clash tests, and lists what they find for review. It adds the commands for them.
class ClashPanel : public QWidget {
    Q_OBJECT

public:
    ClashPanel(const Shell& shell, Viewport& viewport);

signals:
    /// One of its commands has been given, perhaps from a menu while it was out of sight.
    void wanted();

private:
    void addCommands();
    QToolBar* makeToolbar();
    void arrangeView();
    void showSession();
    void showState();
    void showHint();
    void rebuild();
    void followSelection();
    void review(const Review& review);
    void offerMenu(const QPoint& position);

    Shell m_shell;
    ClashSession* m_session;
    ClashSpotlight* m_spotlight;
    ClashTable* m_model;
    QTreeView* m_view;
    EmptyHint* m_hint;
    ReviewPane* m_review;
    QComboBox* m_tests;
    QComboBox* m_grouping;
    QComboBox* m_filter;
    QLabel* m_tally;
    QProgressBar* m_progress;
    QAction* m_progressPlace = nullptr;
    std::vector<std::string> m_selected; ///< Codes, which outlast a rebuild.
    bool m_rebuilding = false;
};

} // namespace gantry
