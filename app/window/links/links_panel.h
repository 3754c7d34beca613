#pragma once

#include "app/window/links/link_lists.h"
#include "app/window/shell/shell.h"

class QBoxLayout;
class QLabel;
class QPushButton;
class QTreeWidget;

namespace gantry {

class EmptyHint;

/// Lists where the model and the schedule fail to meet, and the rules that link them.
class LinksPanel : public QWidget {
    Q_OBJECT

public:
    explicit LinksPanel(const Shell& shell);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Button {
        QPushButton* widget;
        std::vector<LinkLists::Kind> lists; ///< With which it is offered.
        std::function<bool()> enabled;
    };

    void addButtons(QBoxLayout& row);
    void bringUp(LinkLists::Kind kind);
    void refresh();
    void showLists(std::shared_ptr<const LinkLists> lists);
    void showRows();
    void updateButtons();
    void followRows();
    void openRow();
    void askHandOver(TaskId dropped);

    LinkLists::Kind kind() const;

    template <typename Item>
    std::vector<Item> picked(std::vector<Item> LinkLists::List::* items) const;

    Shell m_shell;
    QTreeWidget* m_kinds;
    QLabel* m_advice;
    RowTable* m_table;
    EmptyHint* m_hint;
    std::vector<Button> m_buttons;
    std::shared_ptr<const LinkLists> m_lists;
    bool m_stale = true;
    bool m_working = false;
};

} // namespace gantry
