#pragma once

#include "app/report/report.h"
#include "app/window/reports/report_form.h"

#include <QDialog>
#include <QTimer>

class QProgressBar;
class QPushButton;
class QStackedWidget;
class QTableWidget;

namespace gantry {

class PageView;
class ReportPreviewer;

/// The stored project, on the dates that the options ask for.
Project projectToReport(const Workspace& workspace, const ReportOptions& options);

/// A report's options beside a preview that follows them. It deletes itself when closed.
class ReportDialog : public QDialog {
    Q_OBJECT

public:
    /// See ReportForm for `first`.
    ReportDialog(const Shell& shell, const ReportOptions& first, ReportFormat format);

    ReportOptions options() const { return m_form->options(); }
    ReportFormat format() const { return m_form->format(); }

signals:
    void saveWanted();

private:
    void arrange();
    void startOver();
    void showComposed(int pages, const ReportTable& firstRows, const QStringList& warnings);
    void showFailed(const QString& message);
    void showFormat();

    Shell m_shell;
    ReportForm* m_form;
    ReportPreviewer* m_previewer;
    QStackedWidget* m_previews;
    PageView* m_pages;
    QTableWidget* m_rows;
    QLabel* m_message;
    QLabel* m_notes;
    QProgressBar* m_progress;
    QPushButton* m_save = nullptr;
    QTimer m_pause; ///< So that typing a date does not start a report for each digit.
    int m_pageCount = 0;
    QStringList m_warnings;
};

} // namespace gantry
