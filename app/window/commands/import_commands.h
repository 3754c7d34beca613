#pragma once

#include "app/window/shell/shell.h"

class QComboBox;
class QLineEdit;

namespace gantry {

class FormDialog;
struct ImportRequest;
struct ImportResult;

/// Brings in models and schedules, from choosing the files to reading the warnings.
class ImportCommands : public QObject {
    Q_OBJECT

public:
    explicit ImportCommands(const Shell& shell);

    /// Asks how to read the files and, with no project open, where to make one.
    void offer(const QStringList& files);

private:
    void askFiles();
    QComboBox& addModelField(FormDialog& form, const QString& file) const;
    QLineEdit& addProjectField(FormDialog& form, const QString& besideFile);
    void run(const ImportRequest& request, const QString& newProject);
    void showResult(const ImportResult& result);

    Shell m_shell;
};

} // namespace gantry
