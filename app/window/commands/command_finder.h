#pragma once

#include <QDialog>

class QLineEdit;
class QMenu;
class QMenuBar;
class QTreeWidget;

namespace gantry {

/// Lists all that the menus offer, narrowed as one types, and runs the one that is chosen. It deletes itself.
class CommandFinder : public QDialog {
    Q_OBJECT

public:
    explicit CommandFinder(QMenuBar& menus);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Entry {
        QAction* action = nullptr;
        QString place; ///< "View > Section"
    };

    void gather(const QMenu& menu, const QString& place);
    void list();
    void runChosen();

    std::vector<Entry> m_entries;
    QLineEdit* m_words;
    QTreeWidget* m_list;
};

} // namespace gantry
