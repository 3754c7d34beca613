#include "app/window/commands/command_finder.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTreeWidget>

namespace gantry {
namespace {

/// Without its access key, which Chinese puts in brackets at the end.
QString labelOf(const QAction& action)
{
    static const QRegularExpression accessKey(R"(\(&\w\)|&(?!&))");
    return action.text().remove(accessKey);
}

} // namespace

CommandFinder::CommandFinder(QMenuBar& menus) : QDialog(menus.window()), m_words(new QLineEdit), m_list(new QTreeWidget)
{
    setWindowTitle(tr("Find a Command"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_words->setObjectName("command-words");
    m_words->setPlaceholderText(tr("What do you want to do?"));
    m_list->setObjectName("command-list");
    m_list->setHeaderLabels({tr("Command"), tr("Menu"), tr("Keys")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setFocusPolicy(Qt::NoFocus);
    const int line = fontMetrics().height();
    m_list->header()->resizeSection(0, line * 19);
    m_list->header()->resizeSection(1, line * 13);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_words);
    layout->addWidget(m_list);
    resize(line * 43, line * 26);

    for (const QAction* title : menus.actions()) {
        gather(*title->menu(), labelOf(*title));
    }
    connect(m_words, &QLineEdit::textChanged, this, &CommandFinder::list);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandFinder::runChosen);
    list();
}

void CommandFinder::gather(const QMenu& menu, const QString& place)
{
    for (QAction* action : menu.actions()) {
        if (action->menu() != nullptr) {
            gather(*action->menu(), place + " > " + labelOf(*action));
        } else if (!action->isSeparator() && action->isVisible() &&
                   std::ranges::count(m_entries, action, &Entry::action) == 0) {
            m_entries.push_back({action, place});
        }
    }
}

void CommandFinder::list()
{
    const QStringList words = m_words->text().split(' ', Qt::SkipEmptyParts);
    const auto holdsAll = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    // Those that can run come first, and among them those whose own label has the words.
    std::multimap<int, std::size_t> ranked;
    for (std::size_t index = 0; index < m_entries.size(); ++index) {
        const auto& [action, place] = m_entries[index];
        if (holdsAll(labelOf(*action) + ' ' + place + ' ' + action->toolTip() + ' ' + action->objectName())) {
            ranked.emplace((action->isEnabled() ? 0 : 2) + (holdsAll(labelOf(*action)) ? 0 : 1), index);
        }
    }
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    m_list->clear();
    for (const auto& [rank, index] : ranked) {
        const auto& [action, place] = m_entries[index];
        auto* row = new QTreeWidgetItem(
            m_list, {labelOf(*action), place, action->shortcut().toString(QKeySequence::NativeText)});
        row->setIcon(0, action->icon().isNull() ? QIcon(blank) : action->icon());
        row->setData(0, Qt::UserRole, static_cast<qulonglong>(index));
        row->setDisabled(!action->isEnabled());
    }
    if (ranked.empty()) {
        (new QTreeWidgetItem(m_list, {tr("No command has those words.")}))->setDisabled(true);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

void CommandFinder::runChosen()
{
    if (const QTreeWidgetItem* row = m_list->currentItem(); row != nullptr && !row->isDisabled()) {
        QAction* action = m_entries.at(row->data(0, Qt::UserRole).toULongLong()).action;
        accept();
        action->trigger();
    }
}

void CommandFinder::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        runChosen();
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && m_list->currentItem() != nullptr) {
        const QTreeWidgetItem* row = m_list->currentItem();
        if (QTreeWidgetItem* next = key == Qt::Key_Up ? m_list->itemAbove(row) : m_list->itemBelow(row)) {
            m_list->setCurrentItem(next);
        }
    } else {
        QDialog::keyPressEvent(event);
    }
}

} // namespace gantry
