#pragma once

#include "app/window/shell/shell.h"

#include <QDialog>

class QDialogButtonBox;
class QLabel;
class QTreeWidget;

namespace gantry {

/// Lists some of the project's records and follows changes to them, with buttons that act on the one chosen. It deletes
/// itself when closed.
class RecordList : public QDialog {
    Q_OBJECT

public:
    struct Row {
        std::int64_t id = 0;
        QStringList cells;
    };
    using Rows = std::function<std::vector<Row>(const Project&)>;

    RecordList(const Shell& shell, const QString& title, const QStringList& headings, const QString& whenEmpty,
               Rows rows);

    /// The first is also what a double click does.
    void addButton(const QString& name, const QString& text, std::function<void(std::int64_t id)> run);

private:
    void fill();

    Shell m_shell;
    Rows m_rows;
    QTreeWidget* m_list;
    QLabel* m_empty;
    QDialogButtonBox* m_box;
    QList<QPushButton*> m_buttons;
};

} // namespace gantry
