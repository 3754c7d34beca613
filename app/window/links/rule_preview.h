#pragma once

#include "app/window/shell/shell.h"

#include <QWidget>

class QCheckBox;
class QLabel;

namespace gantry {

class LatestWork;
class RowTable;

/// What a rule that is being typed would link: as a list of tasks, and in the view, with a colour for each task.
class RulePreview : public QWidget {
    Q_OBJECT

public:
    RulePreview(const Shell& shell, std::function<LinkRule()> typed);

    /// Tries the rule again, in the background, once the typing pauses.
    void restart();

protected:
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    struct Trial;

    static QString summaryOf(const Trial& trial, const LinkRule& rule);
    void start();
    void showTrial(const std::shared_ptr<Trial>& trial);
    void clearView();

    Shell m_shell;
    std::function<LinkRule()> m_typed;
    QLabel* m_summary;
    QCheckBox* m_inView;
    RowTable* m_table;
    LatestWork* m_trying;
    QTimer m_pause;
    std::shared_ptr<const Trial> m_trial;
    bool m_hasHighlighted = false;
};

} // namespace gantry
