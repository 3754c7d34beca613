#pragma once

#include "app/window/shell/shell.h"
#include "app/window/tasks/draft_checker.h"
#include "core/schedule/task_edits.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QSpinBox;
class QTabWidget;
class QTreeWidget;

namespace gantry {

/// Tries a slip. The whole window previews it while this is open, and nothing is stored until it is committed.
class WhatIfDialog : public QDialog {
    Q_OBJECT

public:
    WhatIfDialog(const Shell& shell, TaskId task);

    void done(int result) override;

signals:
    void committed(const gantry::Edit& edit, gantry::TaskId task);

private:
    QLayout* arrangeQuestion(const Task& task);
    QWidget* arrangeLists();
    Edit edit() const;
    void preview();
    void showMoves();
    void showFindings(const FindingChanges& changes);
    void showNote(const QString& text);
    void goToFinding(int row);

    Shell m_shell;
    TaskId m_task;
    Project m_draft;
    std::vector<Finding> m_listed;
    DraftChecker m_checker;
    QTimer m_pause;
    bool m_isOver = false;

    QComboBox* m_how;
    QSpinBox* m_amount;
    QComboBox* m_unit;
    QCheckBox* m_pushes;
    QLabel* m_effects;
    QLabel* m_verdict;
    QTabWidget* m_tabs;
    QListWidget* m_findings;
    QTreeWidget* m_moves;
    QPushButton* m_commit;
};

} // namespace gantry
