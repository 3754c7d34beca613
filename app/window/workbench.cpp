#include "app/window/workbench.h"

#include "app/window/shell/language.h"
#include "app/window/viewport/viewport.h"

#include <QApplication>

namespace gantry {

Workbench::Workbench()
{
    makeWindow();
}

void Workbench::makeWindow()
{
    m_window.reset();
    applyLanguage();
    m_workspace = std::make_unique<Workspace>();
    m_window = std::make_unique<MainWindow>(*m_workspace);
    connect(m_window.get(), &MainWindow::languageChosen, this, &Workbench::remakeWindow, Qt::QueuedConnection);
}

void Workbench::remakeWindow()
{
    if (Jobs& jobs = m_window->shell().jobs; jobs.busy()) {
        jobs.runQuietly(
            [this](const Progress&) -> Jobs::Finish { return [this] { emit m_window->languageChosen(); }; });
        return;
    }
    const std::shared_ptr<Document> document = m_workspace->document();
    const SiteTime time = m_workspace->time();
    const Camera camera = m_window->viewport().camera();

    const bool quits = QApplication::quitOnLastWindowClosed();
    QApplication::setQuitOnLastWindowClosed(false);
    m_window->close();
    makeWindow();
    m_window->show();
    QApplication::setQuitOnLastWindowClosed(quits);
    if (document) {
        m_window->resume(document, time, camera);
    }
}

} // namespace gantry
