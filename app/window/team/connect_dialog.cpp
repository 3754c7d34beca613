#include "app/window/team/connect_dialog.h"

#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/start/recent_projects.h"
#include "app/window/widgets/form_dialog.h"
#include "db/server_address.h"
#include "db/server_projects.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>
#include <QUrl>

namespace gantry {
namespace {

constexpr std::array sslModes{"", "require", "verify-full", "disable"};

std::string textOf(const QLineEdit& field)
{
    return field.text().trimmed().toStdString();
}

class ConnectForm : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ConnectForm)

public:
    ConnectForm(const Shell& shell, FormDialog& form, ServerPurpose purpose) : QObject(&form), m_shell(shell)
    {
        m_server = &form.addText("url", tr("&Server"), tr("db.example.org:5432, service=NAME, or a postgresql:// URL"));
        m_user = &form.addText("user", tr("&User"), tr("Your login on the server"));
        m_password =
            &form.addText("password", tr("&Password"), tr("Never saved. Leave it empty to use your .pgpass file"));
        m_password->setEchoMode(QLineEdit::Password);
        m_tls = &form.addChoice("tls", tr("&Encryption"),
                                {tr("TLS if the server offers it"), tr("Require TLS"),
                                 tr("Require TLS, and check the certificate"), tr("None")});
        m_test = new QPushButton(tr("&Test and List Projects"));
        m_test->setObjectName("test");
        m_test->setAutoDefault(false);
        form.addRow({}, m_test);
        m_state = &form.addNote(tr("Not tested yet."));
        m_state->setObjectName("state");
        m_state->setMinimumHeight(form.fontMetrics().height() * 3);
        m_state->setAlignment(Qt::AlignTop);
        m_list = new QListWidget;
        m_list->setObjectName("projects");
        m_list->setAccessibleName(tr("The server's projects"));
        m_list->setFixedHeight(form.fontMetrics().height() * 6);
        form.addRow(tr("Pro&jects"), m_list);
        const bool opens = purpose == ServerPurpose::Open;
        m_project =
            &form.addText("project", opens ? tr("&Open") : tr("New &name"),
                          opens ? tr("Pick a project, or type its name") : tr("A name that the server does not have"));

        connect(m_test, &QPushButton::clicked, this, &ConnectForm::test);
        connect(m_server, &QLineEdit::editingFinished, this, [this] { failureOf([this] { spreadUrl(); }); });
        if (opens) {
            connect(m_list, &QListWidget::currentTextChanged, m_project, &QLineEdit::setText);
            connect(m_list, &QListWidget::itemDoubleClicked, &form, &FormDialog::accept);
        }
    }

    void fillFrom(const QString& location)
    {
        m_server->setText(location);
        failureOf([this] { spreadUrl(); });
        (location.isEmpty() ? m_server : m_password)->setFocus();
    }

    ServerAddress address() const
    {
        const QString server = m_server->text().trimmed();
        if (server.isEmpty()) {
            refuse(tr("Name the server."));
        }
        if (server.contains("://") && !isServerLocation(server)) {
            refuse(tr("A URL must start with postgresql://"));
        }
        const bool isService = server.startsWith("service=");
        const bool isFolder = server.startsWith('/');
        const QString url =
            isServerLocation(server) ? server : "postgresql://" + (isService || isFolder ? QString() : server);
        return ServerAddress(url.toStdString())
            .with({{"service", isService ? server.section('=', 1).toStdString() : ""},
                   {"host", isFolder ? server.toStdString() : ""},
                   {"user", textOf(*m_user)},
                   {"password", m_password->text().toStdString()},
                   {"sslmode", sslModes.at(static_cast<std::size_t>(m_tls->currentIndex()))},
                   {"dbname", textOf(*m_project)}});
    }

private:
    /// Takes a URL's parts into their own fields, so that what is shown is what is used, and no password is.
    void spreadUrl()
    {
        if (!isServerLocation(m_server->text().trimmed())) {
            return;
        }
        std::map<std::string, std::string> options = ServerAddress(textOf(*m_server)).options();
        for (const auto& [key, field] :
             {std::pair("user", m_user), std::pair("password", m_password), std::pair("dbname", m_project)}) {
            if (const auto part = options.extract(key)) {
                field->setText(toQt(part.mapped()));
            }
        }
        if (const auto mode = options.find("sslmode");
            mode != options.end() && std::ranges::count(sslModes, mode->second) > 0) {
            m_tls->setCurrentIndex(static_cast<int>(std::ranges::find(sslModes, mode->second) - sslModes.begin()));
            options.erase(mode);
        }
        const QString rest = toQt(ServerAddress("postgresql://").with(options).url());
        const QString bare = rest.section("://", 1);
        m_server->setText(bare.isEmpty() || bare.contains('?') ? rest : bare);
    }

    void test()
    {
        std::string url;
        if (const auto failure = failureOf([&] { url = address().url(); })) {
            say(*failure, false);
            return;
        }
        say(tr("Connecting…"), true);
        m_test->setEnabled(false);
        m_shell.jobs.runQuietly([form = QPointer(this), url](const Progress&) -> Jobs::Finish {
            ServerProjects found;
            const auto failure = failureOf([&] { found = projectsOnServer(url); });
            return [form, found, failure] {
                if (form) {
                    form->show(found, failure);
                }
            };
        });
    }

    void show(const ServerProjects& found, const std::optional<QString>& failure)
    {
        m_test->setEnabled(true);
        const QString typed = m_project->text();
        m_list->clear();
        for (const std::string& database : found.databases) {
            m_list->addItem(toQt(database));
        }
        m_project->setText(typed);
        const QString connected = found.encrypted ? tr("Connected to PostgreSQL %1 as %2, with TLS.")
                                                  : tr("Connected to PostgreSQL %1 as %2, without TLS.");
        const QString none = found.databases.empty() ? tr(" It has no project that this login may open.") : QString();
        say(failure.value_or(connected.arg(toQt(found.version), toQt(found.login)) + none), !failure);
    }

    void say(const QString& text, bool isGood)
    {
        m_state->setText(text);
        m_state->setForegroundRole(isGood ? QPalette::WindowText : QPalette::BrightText);
        growToFit(*m_state->window());
    }

    Shell m_shell;
    QLineEdit* m_server;
    QLineEdit* m_user;
    QLineEdit* m_password;
    QComboBox* m_tls;
    QPushButton* m_test;
    QLabel* m_state;
    QListWidget* m_list;
    QLineEdit* m_project;
};

} // namespace

void askForServer(const Shell& shell, ServerPurpose purpose, const QString& location,
                  std::function<void(const std::string& url, bool create)> accepted)
{
    const bool opens = purpose == ServerPurpose::Open;
    auto* form = new FormDialog(
        shell.window, opens ? ConnectForm::tr("Connect to a Server") : ConnectForm::tr("Copy to a Server"),
        opens ? ConnectForm::tr("A team's project is a database on a PostgreSQL server.")
              : ConnectForm::tr("Makes a new database with the whole project and its history. You will be its owner."),
        opens ? ConnectForm::tr("Connect") : ConnectForm::tr("Copy"));
    auto* fields = new ConnectForm(shell, *form, purpose);
    QCheckBox* create = nullptr;
    if (opens) {
        create = new QCheckBox(ConnectForm::tr("&Make an empty project if there is none"));
        create->setObjectName("create");
        form->addRow({}, create);
    }
    fields->fillFrom(location);
    form->ask([fields, create, accepted = std::move(accepted)] {
        const ServerAddress address = fields->address();
        if (address.database().empty() && !address.options().contains("service")) {
            refuse(ConnectForm::tr("Name the project."));
        }
        accepted(address.url(), create != nullptr && create->isChecked());
    });
}

} // namespace gantry
