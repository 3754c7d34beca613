#pragma once

#include "app/window/shell/shell.h"

#include <QWidget>

class QListWidget;
class QListWidgetItem;

namespace gantry {

class EmptyHint;

/// A panel that lists records under a toolbar. A click or Enter goes to one, and F2 and Delete act on it and not on
/// the selected objects.
class ListPanel : public QWidget {
    Q_OBJECT

signals:
    /// It should be in sight.
    void wanted();

protected:
    struct Names {
        QString add;
        QStringList others; ///< The first is what F2 does, and the last what Delete does.
    };

    ListPanel(const Shell& shell, const QString& name);

    /// Once those commands exist.
    void arrange(const Names& commands, const QString& whenEmpty);

    /// Empties the list and calls `addAll`. The current record stays so, unless there is a new one.
    void refill(const std::function<void()>& addAll);
    QListWidgetItem& addItem(std::int64_t id, const QString& text);

    /// Zero for none.
    std::int64_t currentId() const;
    void setCurrentId(std::int64_t id);
    QListWidgetItem* itemOf(std::int64_t id) const;

    virtual void goTo(std::int64_t id) = 0;

    bool eventFilter(QObject* watched, QEvent* event) override;

    const Shell& shell() const { return m_shell; }
    QListWidget& list() const { return *m_list; }

private:
    Shell m_shell;
    Names m_commands;
    QString m_whenEmpty;
    QListWidget* m_list;
    EmptyHint* m_hint;
};

} // namespace gantry
