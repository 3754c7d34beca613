#pragma once

#include "app/window/import/import_session.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QProgressBar;
class QPushButton;
class QVBoxLayout;

namespace gantry {

class FilePage;
class ImportMessages;

/// The first step of an import: the files, each with its options, and what reading them came to. It is accepted once
/// all is well.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const Shell& shell, ImportSession& session);

    void accept() override;

signals:
    void filesWanted();

    /// With no project open there is nothing to compare with, so the dialog imports at once, and stays until that is
    /// done.
    void newProjectWanted(const QString& location);

private:
    QLayout* fileList();
    QLayout* projectRow();
    void showState();
    void showFiles();
    void showPage();
    void showProgress();

    ImportSession& m_session;
    QListWidget* m_files;
    QPushButton* m_remove;
    QVBoxLayout* m_pageHolder;
    FilePage* m_page = nullptr;
    std::filesystem::path m_pageFile;
    ImportMessages* m_messages;
    QLineEdit* m_project = nullptr;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_next = nullptr;
    bool m_leadsToFailure = true; ///< Until the user has picked a file, the first that cannot be read is shown.
};

} // namespace gantry
