#pragma once

#include "app/window/shell/shell.h"
#include "db/roles.h"

#include <QDialog>

class QComboBox;
class QPushButton;
class QTreeWidget;

namespace gantry {

/// A server project's users. An admin changes their roles here, each at once. It deletes itself when closed.
class UsersDialog : public QDialog {
    Q_OBJECT

public:
    explicit UsersDialog(const Shell& shell);

    static QString wordsOf(Role role);

private:
    /// Makes the change, if there is one, and then lists the users as they are.
    void update(const std::optional<User>& change);
    void list(const std::vector<User>& users, const std::vector<std::string>& others);

    Shell m_shell;
    QTreeWidget* m_list;
    QComboBox* m_login;
    QComboBox* m_role;
    QPushButton* m_add;
};

} // namespace gantry
