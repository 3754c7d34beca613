#pragma once

#include <QTreeWidget>

namespace gantry {

/// Rows of names and values under headings, which wrap. A value may be edited in place, or act as a link.
class PropertyRows : public QTreeWidget {
    Q_OBJECT

public:
    PropertyRows();

    QTreeWidgetItem& addHeading(const QString& text);
    void addHint(const QString& text);
    QTreeWidgetItem& addRow(const QString& name, const QString& value);
    void addLink(const QString& text, std::function<void()> act);

    /// What a double click or Enter on the row does. It runs once the event is over, so it may clear the rows.
    void setAction(QTreeWidgetItem& row, std::function<void()> act);

    /// `text` is what the editor starts with. An empty one stands for mixed values, which only typing changes.
    void setEditable(QTreeWidgetItem& row, const QString& key, const QString& text, bool removable);

    /// Runs `fill` on an empty list. With `keepsPlace`, the current row and the scrolling stay.
    void refill(bool keepsPlace, const std::function<void()>& fill);

signals:
    /// An empty value removes the property.
    void valueEdited(const QString& key, const QString& value);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    QTreeWidgetItem& addWide(const QString& text);
    void activate(QTreeWidgetItem* row);
    void removeCurrent();

    std::vector<std::function<void()>> m_actions;
};

} // namespace gantry
