#include "app/window/team/users_dialog.h"

#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "db/store.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QTreeWidget>

namespace gantry {
namespace {

QComboBox* roleChoice(std::initializer_list<Role> roles)
{
    auto* box = new QComboBox;
    box->setAccessibleName(UsersDialog::tr("Role"));
    for (const Role role : roles) {
        box->addItem(UsersDialog::wordsOf(role), static_cast<int>(role));
    }
    return box;
}

Role roleIn(const QComboBox& box)
{
    return static_cast<Role>(box.currentData().toInt());
}

} // namespace

QString UsersDialog::wordsOf(Role role)
{
    const std::array words{tr("No access"), tr("Viewer"), tr("Planner"), tr("Admin"), tr("Owner")};
    return words.at(static_cast<std::size_t>(role));
}

UsersDialog::UsersDialog(const Shell& shell)
    : QDialog(&shell.window), m_shell(shell), m_list(new QTreeWidget), m_login(new QComboBox),
      m_role(roleChoice({Role::Viewer, Role::Planner, Role::Admin})), m_add(new QPushButton(tr("&Add")))
{
    setWindowTitle(tr("Users"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_list->setObjectName("users");
    m_list->setAccessibleName(tr("Users"));
    m_list->setRootIsDecorated(false);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setHeaderLabels({tr("Login"), tr("Role")});
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->resizeSection(1, fontMetrics().height() * 9);
    m_login->setObjectName("login");
    m_login->setAccessibleName(tr("Login to add"));
    m_login->setEditable(true);
    m_login->lineEdit()->setPlaceholderText(tr("A login that the server has"));
    m_role->setObjectName("new-role");
    m_add->setObjectName("add-user");

    auto* adding = new QHBoxLayout;
    adding->addWidget(m_login, 1);
    adding->addWidget(m_role);
    adding->addWidget(m_add);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->setSpacing(10);
    layout->addWidget(
        plainLabel(tr("A viewer reads and exports. A planner also changes schedules, links, routes and findings. An "
                      "admin also changes models, the scene and users.")));
    layout->addWidget(m_list, 1);
    layout->addLayout(adding);
    layout->addWidget(plainLabel(
        tr("Logins and passwords are the server's. Its administrator makes them with createuser."), TextRole::Hint));
    layout->addWidget(buttons);
    resize(fontMetrics().height() * 34, fontMetrics().height() * 27);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_add, &QPushButton::clicked, this, [this] {
        if (const QString login = m_login->currentText().trimmed(); !login.isEmpty()) {
            update(User{login.toStdString(), roleIn(*m_role)});
        }
    });
    connect(&shell.workspace, &Workspace::projectReplaced, this, &QDialog::reject);
    update({});
}

void UsersDialog::update(const std::optional<User>& change)
{
    m_shell.jobs.runQuietly([dialog = QPointer(this), document = m_shell.workspace.document(),
                             change](const Progress&) -> Jobs::Finish {
        std::vector<User> users;
        std::vector<std::string> others;
        const auto refusal =
            change ? failureOf([&] { document->use([&](Store& store) { setRole(store, *change); }); }) : std::nullopt;
        const auto failure = failureOf([&] {
            document->use([&](Store& store) {
                users = usersOf(store);
                others = otherLogins(store);
            });
        });
        return [=] {
            if (dialog) {
                dialog->list(users, others);
                if (refusal || failure) {
                    showFailure(*dialog, refusal.value_or(failure.value_or(QString())));
                }
            }
        };
    });
}

void UsersDialog::list(const std::vector<User>& users, const std::vector<std::string>& others)
{
    const bool mayChange = m_shell.workspace.may(Role::Admin);
    m_list->clear();
    for (const User& user : users) {
        auto* row = new QTreeWidgetItem(m_list, {toQt(user.name), wordsOf(user.role)});
        row->setSizeHint(0, m_role->sizeHint());
        if (mayChange && user.role != Role::Owner) {
            QComboBox* roles = roleChoice({Role::Viewer, Role::Planner, Role::Admin, Role::None});
            roles->setCurrentIndex(roles->findData(static_cast<int>(user.role)));
            connect(roles, &QComboBox::activated, this, [this, roles, user] {
                if (roleIn(*roles) != user.role) {
                    update(User{user.name, roleIn(*roles)});
                }
            });
            m_list->setItemWidget(row, 1, roles);
        }
    }
    m_login->clear();
    for (const std::string& login : others) {
        m_login->addItem(toQt(login));
    }
    m_login->setCurrentIndex(-1);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_login, m_role, m_add}) {
        widget->setEnabled(mayChange);
    }
    m_shell.commands.update();
}

} // namespace gantry
