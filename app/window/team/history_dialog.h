#pragma once

#include "app/window/shell/shell.h"
#include "db/history.h"

#include <QDialog>

class QComboBox;
class QPlainTextEdit;
class QPushButton;
class QTreeWidget;

namespace gantry {

/// Who changed what and when, in the project or in the selected object or task. It does not block the window, follows
/// the selection, and deletes itself when closed.
class HistoryDialog : public QDialog {
    Q_OBJECT

public:
    explicit HistoryDialog(const Shell& shell);

    void reload();

private:
    using Subject = std::variant<ObjectId, TaskId>;

    std::optional<Subject> subject() const;
    void list(std::vector<HistoryEntry> entries);
    std::vector<const HistoryEntry*> chosen() const;
    void showChosen();
    void showDifferences(const QString& heading, std::span<const RecordDifference> differences);
    void askName();
    void askRevert();

    Shell m_shell;
    QComboBox* m_scope;
    QTreeWidget* m_list;
    QPlainTextEdit* m_details;
    QPushButton* m_name;
    QPushButton* m_revert;
    std::vector<HistoryEntry> m_entries; ///< Latest first, as they are listed.
    int m_asked = 0;                     ///< Counts comparisons, so that a late answer to an earlier one is dropped.
};

} // namespace gantry
