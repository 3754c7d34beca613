#pragma once

#include "app/window/clashes/panel_wording.h"
#include "app/window/shell/shell.h"
#include "app/window/timeline/time_mark.h"
#include "core/analysis/rehearsal.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QToolBar;
class QToolButton;

namespace gantry {

class ClashSession;
class ClashSpotlight;
class ClashView;
class EmptyHint;
class ReviewPane;
struct Review;

/// Runs clash tests or rehearsals, and lists what they find for review. It adds the commands for them.
class ClashPanel : public QWidget {
    Q_OBJECT

public:
    ClashPanel(const Shell& shell, ClashSpotlight& spotlight, bool rehearsal);

    /// The findings that still need action and have a date.
    std::vector<TimeMark> marks() const;
    std::vector<RouteGap> gaps() const;

    /// Selects its row and goes to it, if it is one of this panel's.
    void pick(const std::string& code);

signals:
    /// One of its commands has been given, perhaps from a menu while it was out of sight.
    void wanted();
    void findingsChanged();

private:
    QAction& command(const QString& name) const { return m_shell.commands[m_words.prefix + name]; }
    void addCommands();
    QToolBar* makeToolbar();
    QToolButton* makeReportButton();
    void arrangeView();
    void showSession();
    void showState();
    void showHint();
    void rebuild();
    void followSelection();
    void review(const Review& review);
    void offerMenu(const QPoint& position);

    Shell m_shell;
    bool m_rehearsal;
    PanelWording m_words;
    ClashSession* m_session;
    ClashSpotlight* m_spotlight;
    ClashView* m_view;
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
