#pragma once

#include "app/window/shell/shell.h"

#include <QPointer>

class QDialog;

namespace gantry {

class ImportFlow;

/// Starts imports, and opens the list of models.
class ImportCommands : public QObject {
    Q_OBJECT

public:
    explicit ImportCommands(const Shell& shell);

    /// Starts an import of the files, or adds them to the one under way. With a `model`, the first refreshes that one.
    void offer(const QStringList& files, const QString& model = {});

private:
    void askFiles(QWidget& parent);
    void askRefresh(const QString& model);
    void showModels();

    Shell m_shell;
    QPointer<ImportFlow> m_flow;
    QPointer<QDialog> m_models;
};

} // namespace gantry
