#include "app/window/properties/property_rows.h"

#include "app/window/shell/text.h"
#include "app/window/widgets/popup_menu.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTimer>

namespace gantry {
namespace {

// All are kept in column 0.
enum RowRole { KeyRole = Qt::UserRole, TextToEditRole, RemovableRole, ActionRole, InkRole };

class RowDelegate : public QStyledItemDelegate {
public:
    explicit RowDelegate(PropertyRows& view) : QStyledItemDelegate(&view), m_view(view) {}

    /// A tree view wraps text when it paints, but measures rows as if it did not.
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const bool wide = m_view.isFirstColumnSpanned(index.row(), index.parent());
        QStyleOptionViewItem fitted = option;
        initStyleOption(&fitted, index);
        const int margins = 8 + (fitted.icon.isNull() ? 0 : fitted.decorationSize.width() + 6);
        const int width = (wide ? m_view.viewport()->width() : m_view.columnWidth(index.column())) - margins;
        const QRect text = fitted.fontMetrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, fitted.text);
        return {width, text.height() + fitted.fontMetrics.height() * (wide ? 2 : 1) / 2};
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        auto* editor = new QLineEdit(parent);
        editor->setObjectName("property-editor");
        return editor;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        static_cast<QLineEdit*>(editor)->setText(index.siblingAtColumn(0).data(TextToEditRole).toString());
    }

    void setModelData(QWidget* editor, QAbstractItemModel*, const QModelIndex& index) const override
    {
        auto* field = static_cast<QLineEdit*>(editor);
        if (field->isModified()) {
            field->setModified(false);
            emit m_view.valueEdited(index.siblingAtColumn(0).data(KeyRole).toString(), field->text());
        }
    }

protected:
    /// The colour is looked up as it is painted, so that it follows the theme.
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (const QVariant ink = index.data(InkRole); ink.isValid()) {
            option->palette.setBrush(QPalette::Text,
                                     QApplication::palette().brush(static_cast<QPalette::ColorRole>(ink.toInt())));
        }
    }

private:
    PropertyRows& m_view;
};

bool isEditable(const QTreeWidgetItem* row)
{
    return row != nullptr && row->data(0, KeyRole).isValid();
}

} // namespace

PropertyRows::PropertyRows()
{
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFrameShape(QFrame::NoFrame);
    setWordWrap(true);
    setItemDelegate(new RowDelegate(*this));
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setColumnWidth(0, fontMetrics().height() * 6);
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
    connect(this, &QTreeWidget::itemActivated, this, &PropertyRows::activate);
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* row) {
        if (row->data(0, InkRole) == int{QPalette::Link}) {
            activate(row);
        }
    });
}

void PropertyRows::refill(bool keepsPlace, const std::function<void()>& fill)
{
    const int current = currentIndex().row();
    const int scrolled = verticalScrollBar()->value();
    clear();
    m_actions.clear();
    fill();
    if (keepsPlace && (current >= 0 || scrolled > 0)) {
        setCurrentItem(topLevelItem(current));
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(scrolled);
    }
}

QTreeWidgetItem& PropertyRows::addWide(const QString& text)
{
    auto* row = new QTreeWidgetItem(this, {text});
    row->setFirstColumnSpanned(true);
    row->setToolTip(0, plainToolTip(text));
    return *row;
}

void PropertyRows::addHint(const QString& text)
{
    QTreeWidgetItem& row = addWide(text);
    row.setData(0, InkRole, int{QPalette::PlaceholderText});
    row.setFlags(Qt::NoItemFlags);
}

QTreeWidgetItem& PropertyRows::addHeading(const QString& text)
{
    QTreeWidgetItem& row = addWide(text);
    QFont bold = font();
    bold.setBold(true);
    row.setFont(0, bold);
    row.setFlags(Qt::ItemIsEnabled);
    return row;
}

QTreeWidgetItem& PropertyRows::addRow(const QString& name, const QString& value)
{
    auto* row = new QTreeWidgetItem(this, {name, value});
    row->setData(0, InkRole, int{QPalette::PlaceholderText});
    row->setToolTip(0, plainToolTip(name));
    row->setToolTip(1, plainToolTip(value));
    return *row;
}

void PropertyRows::addLink(const QString& text, std::function<void()> act)
{
    QTreeWidgetItem& row = addWide(text);
    row.setData(0, InkRole, int{QPalette::Link});
    setAction(row, std::move(act));
}

void PropertyRows::setAction(QTreeWidgetItem& row, std::function<void()> act)
{
    row.setData(0, ActionRole, static_cast<qulonglong>(m_actions.size()));
    m_actions.push_back(std::move(act));
}

void PropertyRows::setEditable(QTreeWidgetItem& row, const QString& key, const QString& text, bool removable)
{
    row.setData(0, KeyRole, key);
    row.setData(0, TextToEditRole, text);
    row.setData(0, RemovableRole, removable);
    row.setFlags(row.flags() | Qt::ItemIsEditable | Qt::ItemIsSelectable);
}

void PropertyRows::activate(QTreeWidgetItem* row)
{
    if (isEditable(row)) {
        editItem(row, row->isFirstColumnSpanned() ? 0 : 1);
    } else if (const QVariant action = row->data(0, ActionRole); action.isValid()) {
        QTimer::singleShot(0, this, [act = m_actions.at(action.toULongLong())] {
            // A double click on a link is a click as well, and must not open its form twice.
            if (QApplication::activeModalWidget() == nullptr) {
                act();
            }
        });
    }
}

void PropertyRows::removeCurrent()
{
    if (isEditable(currentItem()) && currentItem()->data(0, RemovableRole).toBool()) {
        emit valueEdited(currentItem()->data(0, KeyRole).toString(), {});
    }
}

bool PropertyRows::event(QEvent* event)
{
    // Here these keys mean the row, and not the selected objects.
    if (const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
        key != nullptr && currentItem() != nullptr &&
        (key->matches(QKeySequence::Delete) || key->matches(QKeySequence::Copy) ||
         (isEditable(currentItem()) && key->keyCombination() == QKeyCombination(Qt::Key_F2)))) {
        event->accept();
        return true;
    }
    return QTreeWidget::event(event);
}

void PropertyRows::keyPressEvent(QKeyEvent* event)
{
    QTreeWidgetItem* row = currentItem();
    if (event->matches(QKeySequence::Delete)) {
        removeCurrent();
    } else if (event->matches(QKeySequence::Copy) && row != nullptr) {
        QApplication::clipboard()->setText(row->text(row->isFirstColumnSpanned() ? 0 : 1));
    } else if (event->key() == Qt::Key_F2 && isEditable(row)) {
        activate(row);
    } else {
        QTreeWidget::keyPressEvent(event);
    }
}

void PropertyRows::contextMenuEvent(QContextMenuEvent* event)
{
    QMenu* menu = popupMenu(*this);
    if (const QTreeWidgetItem* row = currentItem(); row != nullptr) {
        const QString value = row->text(row->isFirstColumnSpanned() ? 0 : 1);
        menu->addAction(tr("&Copy the Value"), [value] { QApplication::clipboard()->setText(value); });
    }
    if (isEditable(currentItem())) {
        menu->addAction(tr("&Edit the Value"), this, [this] {
            if (isEditable(currentItem())) {
                activate(currentItem());
            }
        });
        menu->addAction(tr("&Remove the Property"), this, &PropertyRows::removeCurrent)
            ->setEnabled(currentItem()->data(0, RemovableRole).toBool());
    }
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

} // namespace gantry
