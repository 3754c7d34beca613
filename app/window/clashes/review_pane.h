#pragma once

#include "core/analysis/finding_edits.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace gantry {

/// The status, assignee and comments of the selected clashes.
class ReviewPane : public QWidget {
    Q_OBJECT

public:
    explicit ReviewPane(bool rehearsal);

    void present(const Project& project, const std::vector<const Finding*>& findings, bool mayChange);

    /// Empties the comment field, unless the user has typed on since.
    void noteSaved(const Review& review);

signals:
    void reviewed(const gantry::Review& review);

private:
    void addComment();

    bool m_rehearsal;
    QComboBox* m_status;
    QLineEdit* m_assignee;
    QPlainTextEdit* m_comments;
    QLineEdit* m_comment;
    int m_storedStatus = -1;
};

} // namespace gantry
