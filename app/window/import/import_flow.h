#pragma once

#include "app/window/shell/shell.h"

#include <QPointer>

namespace gantry {

class ImportDialog;
class ImportReview;
class ImportSession;
class ReviewMode;

/// Leads one import from its options to its review and back, and deletes itself at the end.
class ImportFlow : public QObject {
    Q_OBJECT

public:
    /// With a `model`, the first file refreshes that one.
    ImportFlow(const Shell& shell, const QStringList& files, const QString& model);

    void add(const QStringList& files);
    bool hasEnded() const { return m_session == nullptr; }

signals:
    void filesWanted(QWidget& parent);

private:
    void showOptions();
    void showReview();
    void leaveReview();
    void end();

    Shell m_shell;
    ImportSession* m_session;
    QPointer<ImportDialog> m_dialog;
    QPointer<ImportReview> m_review;
    ReviewMode* m_mode = nullptr;
};

} // namespace gantry
