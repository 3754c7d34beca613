#include "app/window/help/manual_window.h"

#include "app/window/help/manual_view.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>

namespace gantry {
namespace {

constexpr QSize usualSize(ManualView::usualWidth, 800);
constexpr QSize roomForFrame(20, 60);

} // namespace

void ManualWindow::showPage(QWidget& parent, const QString& page)
{
    auto* manual = parent.findChild<ManualWindow*>();
    if (manual == nullptr) {
        manual = new ManualWindow(parent);
    }
    manual->show();
    manual->raise();
    manual->activateWindow();
    manual->m_view->showPage(page);
}

ManualWindow::ManualWindow(QWidget& parent) : QDialog(&parent), m_view(new ManualView)
{
    setWindowTitle(tr("Gantry Manual"));
    auto* back = new QPushButton(tr("Back"));
    auto* contents = new QPushButton(tr("Contents"));
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Find on this page"));
    back->setAutoDefault(false);
    contents->setAutoDefault(false);
    back->setEnabled(false);

    connect(back, &QPushButton::clicked, m_view, &QTextBrowser::backward);
    connect(m_view, &QTextBrowser::backwardAvailable, back, &QPushButton::setEnabled);
    connect(contents, &QPushButton::clicked, this, [this] { m_view->showPage("README.md"); });
    connect(new QShortcut(QKeySequence::Find, this), &QShortcut::activated, search, [search] { search->setFocus(); });
    connect(search, &QLineEdit::returnPressed, this, [this, search] {
        if (!m_view->find(search->text())) {
            m_view->moveCursor(QTextCursor::Start);
            m_view->find(search->text());
        }
    });

    auto* bar = new QHBoxLayout;
    bar->addWidget(back);
    bar->addWidget(contents);
    bar->addStretch(2);
    bar->addWidget(search, 1);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(bar);
    layout->addWidget(m_view);
    m_view->setFocus();
    resize(usualSize.boundedTo(screen()->availableSize() - roomForFrame));
}

} // namespace gantry
