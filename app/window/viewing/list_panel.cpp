#include "app/window/viewing/list_panel.h"

#include "app/window/shell/failure.h"
#include "app/window/widgets/empty_hint.h"
#include "app/window/widgets/panel_parts.h"
#include "app/window/widgets/popup_menu.h"

#include <QAction>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QListWidget>
#include <QScrollBar>
#include <QToolBar>
#include <QToolButton>

namespace gantry {
namespace {

std::int64_t idOf(const QListWidgetItem* item)
{
    return item == nullptr ? 0 : item->data(Qt::UserRole).toLongLong();
}

} // namespace

ListPanel::ListPanel(const Shell& shell, const QString& name)
    : m_shell(shell), m_list(new QListWidget), m_hint(new EmptyHint(*m_list))
{
    m_list->setObjectName(name);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setWordWrap(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setResizeMode(QListView::Adjust);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->installEventFilter(this);
    setFocusProxy(m_list);
    connect(m_list, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { attempt(m_shell.window, [&] { goTo(idOf(item)); }); });
    connect(m_list, &QListWidget::currentRowChanged, &shell.commands, &Commands::update);
    connect(m_list, &QWidget::customContextMenuRequested, this, [this](const QPoint& spot) {
        QMenu* menu = popupMenu(*this);
        m_shell.commands.addTo(*menu, m_commands.others + QStringList{"-", m_commands.add});
        menu->popup(m_list->viewport()->mapToGlobal(spot));
    });
}

void ListPanel::arrange(const Names& commands, const QString& whenEmpty)
{
    m_commands = commands;
    m_whenEmpty = whenEmpty;
    m_shell.commands.require(Role::Planner, commands.others + QStringList{commands.add});
    auto* bar = new QToolBar;
    const int iconSide = fontMetrics().height() * 9 / 8;
    bar->setIconSize({iconSide, iconSide});
    m_shell.commands.addTo(*bar, QStringList{commands.add, "-"} + commands.others);
    auto* add = qobject_cast<QToolButton*>(bar->widgetForAction(&m_shell.commands[commands.add]));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QVBoxLayout* layout = tightColumn(*this);
    layout->addWidget(bar);
    layout->addWidget(m_list, 1);
}

void ListPanel::refill(const std::function<void()>& addAll)
{
    const auto lastId = [this] { return idOf(m_list->item(m_list->count() - 1)); };
    const std::int64_t current = currentId();
    const std::int64_t last = lastId();
    const int count = m_list->count();
    const int scroll = m_list->verticalScrollBar()->value();
    {
        const QSignalBlocker quiet(m_list);
        m_list->clear();
        addAll();
        m_list->doItemsLayout();
        m_list->verticalScrollBar()->setValue(scroll);
        setCurrentId(m_list->count() == count + 1 && lastId() > last ? lastId() : current);
    }
    m_list->count() == 0 ? m_hint->say(m_whenEmpty, &m_shell.commands[m_commands.add]) : m_hint->hide();
    m_shell.commands.update();
}

QListWidgetItem& ListPanel::addItem(std::int64_t id, const QString& text)
{
    auto* item = new QListWidgetItem(text, m_list);
    item->setData(Qt::UserRole, static_cast<qlonglong>(id));
    return *item;
}

std::int64_t ListPanel::currentId() const
{
    return idOf(m_list->currentItem());
}

void ListPanel::setCurrentId(std::int64_t id)
{
    m_list->setCurrentItem(itemOf(id));
}

QListWidgetItem* ListPanel::itemOf(std::int64_t id) const
{
    for (int row = 0; row < m_list->count(); ++row) {
        if (idOf(m_list->item(row)) == id) {
            return m_list->item(row);
        }
    }
    return nullptr;
}

bool ListPanel::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& press = *static_cast<QKeyEvent*>(event);
    const int key = (press.modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier ? press.key() : 0;
    const bool goes = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (!goes && key != Qt::Key_F2 && key != Qt::Key_Delete) {
        return false;
    }
    // Accepting the first makes Qt send the second here, and not to the window's shortcut.
    event->accept();
    if (event->type() == QEvent::ShortcutOverride || currentId() == 0) {
        return true;
    }
    if (goes) {
        attempt(m_shell.window, [this] { goTo(currentId()); });
    } else {
        m_shell.commands[key == Qt::Key_F2 ? m_commands.others.first() : m_commands.others.last()].trigger();
    }
    return true;
}

} // namespace gantry
