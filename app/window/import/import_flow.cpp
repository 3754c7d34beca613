#include "app/window/import/import_flow.h"

#include "app/window/import/import_dialog.h"
#include "app/window/import/import_review.h"
#include "app/window/import/review_mode.h"

#include <QMainWindow>

namespace gantry {

ImportFlow::ImportFlow(const Shell& shell, const QStringList& files, const QString& model)
    : QObject(&shell.window), m_shell(shell), m_session(new ImportSession(shell, *this))
{
    m_session->add(files, model);
    m_dialog = new ImportDialog(shell, *m_session);
    connect(m_dialog, &QDialog::accepted, this, &ImportFlow::showReview);
    connect(m_dialog, &QDialog::rejected, this, &ImportFlow::end);
    connect(m_dialog, &ImportDialog::filesWanted, this, [this] { emit filesWanted(*m_dialog); });
    connect(m_dialog, &ImportDialog::newProjectWanted, m_session, &ImportSession::commit);
    connect(m_session, &ImportSession::committed, this, &ImportFlow::end);
    connect(&shell.workspace, &Workspace::projectReplaced, this, &ImportFlow::end);
    showOptions();
}

void ImportFlow::add(const QStringList& files)
{
    m_session->add(files, {});
    showOptions();
}

void ImportFlow::showOptions()
{
    leaveReview();
    m_dialog->open();
}

void ImportFlow::showReview()
{
    m_review = new ImportReview(m_shell, *m_session);
    m_mode = new ReviewMode(static_cast<QMainWindow&>(m_shell.window), tr("Review the Import"), m_review);
    m_mode->setParent(this);
    m_review->setFocus();
    connect(m_review, &ImportReview::backWanted, this, &ImportFlow::showOptions);
    connect(m_review, &ImportReview::cancelled, this, &ImportFlow::end);
    connect(m_review, &ImportReview::accepted, this, [this] { m_session->commit({}); });
    connect(m_mode, &ReviewMode::interrupted, this, &ImportFlow::end);
}

void ImportFlow::leaveReview()
{
    if (m_mode != nullptr) {
        m_review->stopShowing();
        m_mode->leave();
        std::exchange(m_mode, nullptr)->deleteLater();
    }
}

void ImportFlow::end()
{
    if (hasEnded()) {
        return;
    }
    leaveReview();
    std::exchange(m_session, nullptr)->stop();
    m_dialog->setEnabled(false);
    m_dialog->hide();
    m_dialog->deleteLater();
    deleteLater();
}

} // namespace gantry
