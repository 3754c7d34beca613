#include "app/actions/edits.h"
#include "app/window/shell/text.h"
#include "app/window/start/recent_projects.h"
#include "db/roles.h"
#include "db/server_address.h"
#include "db/store.h"
#include "tests/app/window/window_fixture.h"
#include "tests/support/locations.h"

#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QStatusBar>
#include <QTreeWidget>

#include <random>

namespace gantry {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Teamwork : public Window {
protected:
    static void execute(const std::string& location, const std::string& statement)
    {
        const auto connection = connectionTo(location);
        connection->transaction(Access::Write, [&] { connection->execute(statement); });
    }

    void makeServerProject(Role role)
    {
        execute(testServer() + "/postgres", "CREATE ROLE " + login + " LOGIN");
        Store store = Store::create(owners, [](const Project& none) { return Change("New", none, smallSite()); });
        setRole(store, {login, role});
    }

    void join(Role role)
    {
        makeServerProject(role);
        window->open(toQt(ServerAddress(owners).with({{"user", login}}).url()));
        finishJobs();
    }

    void colleagueMovesTheTank(const std::string& location)
    {
        const std::array tank{objectNamed("Tank").id};
        Document::open(location)->commit(
            [&](const Project& project) { return editObjectsChange(project, tank, {.moveMetres = {0, 0, 5}}); });
    }

    bool isEnabled(const QString& command) { return window->shell().commands[command].isEnabled(); }
    QString badge() { return shown<QLabel>("connection").text(); }

    const std::string login = "member" + std::to_string(std::random_device()());
    const std::string owners = testServer() + "/of" + login;
};

TEST_F(Teamwork, TheConnectFormTestsListsAndKeepsNoPassword)
{
    SKIP_WITHOUT_SERVER();
    makeServerProject(Role::Viewer);
    run("connect");
    type("url", toQt(testServer()));
    type("user", "nobody");
    type("password", "s3cret");
    shown<QPushButton>("test").click();
    finishJobs();
    EXPECT_THAT(shown<QLabel>("state").text().toStdString(),
                AllOf(HasSubstr("cannot connect"), Not(HasSubstr("s3cret"))));

    type("user", toQt(login));
    shown<QPushButton>("test").click();
    finishJobs();
    ASSERT_EQ(shown<QListWidget>("projects").count(), 1);
    shown<QListWidget>("projects").setCurrentRow(0);
    submitForm();
    EXPECT_EQ(badge().toStdString(), "Connected as " + login + " (viewer)");
    EXPECT_THAT(recentProjects().at(0).location.toStdString(),
                AllOf(HasSubstr("/of" + login), Not(HasSubstr("s3cret"))));
}

TEST_F(Teamwork, WhatARoleForbidsIsDisabledUntilTheRoleChanges)
{
    SKIP_WITHOUT_SERVER();
    join(Role::Viewer);
    workspace.select({objectNamed("Tank").id});
    for (const char* command : {"link", "import", "route-lift", "move", "delete", "clash-new", "compact"}) {
        EXPECT_FALSE(isEnabled(command)) << command;
    }
    for (const char* command : {"clash-run", "rehearse-run", "picture", "report", "history", "copy-to-file", "walk"}) {
        EXPECT_TRUE(isEnabled(command)) << command;
    }

    Store store = Store::open(owners);
    setRole(store, {login, Role::Planner});
    waitUntil([this] { return isEnabled("link"); });
    EXPECT_TRUE(isEnabled("route-lift"));
    EXPECT_FALSE(isEnabled("move"));
}

TEST_F(Teamwork, AnAdminGivesALoginARoleOnTheUsersPage)
{
    SKIP_WITHOUT_SERVER();
    join(Role::Admin);
    execute(owners, "CREATE ROLE new" + login + " LOGIN");
    run("users");
    finishJobs();
    EXPECT_EQ(shown<QTreeWidget>("users").topLevelItemCount(), 2);
    shown<QComboBox>("login").setCurrentText(toQt("new" + login));
    choose("new-role", 1);
    shown<QPushButton>("add-user").click();
    finishJobs();

    EXPECT_EQ(shown<QTreeWidget>("users").topLevelItemCount(), 3);
    EXPECT_EQ(Store::open(ServerAddress(owners).with({{"user", "new" + login}}).url()).role(), Role::Planner);
}

TEST_F(Teamwork, ALostConnectionIsShownAndAnEditMadeMeanwhileIsSavedOnce)
{
    SKIP_WITHOUT_SERVER();
    join(Role::Admin);
    const double before = objectNamed("Tank").pose.position.z;
    execute(owners, "ALTER ROLE " + login + " NOLOGIN");
    execute(owners, "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = '" + login + "'");
    waitUntil([this] { return badge().startsWith("Connection lost"); });

    window->shell().commit([tank = std::array{objectNamed("Tank").id}](const Project& project) {
        return editObjectsChange(project, tank, {.moveMetres = {0, 0, 1}});
    });
    colleagueMovesTheTank(owners);
    execute(owners, "ALTER ROLE " + login + " LOGIN");
    waitUntil([this] { return badge().startsWith("Connected"); });
    finishJobs();
    EXPECT_EQ(objectNamed("Tank").pose.position.z, before + 6);
    EXPECT_TRUE(Document::open(owners)->snapshot() == workspace.project());
}

TEST_F(Teamwork, AColleaguesChangeShowsByItselfAndAFormOnTheSameObjectIsRefused)
{
    open();
    const double before = objectNamed("Tank").pose.position.z;
    workspace.select({objectNamed("Tank").id});
    run("set-property");
    type("key", "contractor");
    type("value", "Piping");
    colleagueMovesTheTank(projectFile());
    waitUntil([this] { return window->statusBar()->currentMessage().endsWith(": Move Tank"); });
    EXPECT_EQ(objectNamed("Tank").pose.position.z, before + 5);

    submitForm();
    EXPECT_THAT(readMessage("failure").toStdString(), HasSubstr("'Move Tank', by " + workspace.document()->userName()));
    EXPECT_FALSE(objectNamed("Tank").properties.find("contractor"));
}

TEST_F(Teamwork, HistoryShowsWhatARevisionChangedAndRevertsAsAStepToUndo)
{
    open();
    const Project original = workspace.project();
    colleagueMovesTheTank(projectFile());
    run("history");
    finishJobs();
    auto& revisions = shown<QTreeWidget>("revisions");
    ASSERT_EQ(revisions.topLevelItemCount(), 2);
    revisions.setCurrentItem(revisions.topLevelItem(0));
    finishJobs();
    EXPECT_THAT(shown<QPlainTextEdit>("differences").toPlainText().toStdString(),
                HasSubstr("Changed object Tank: pose from"));

    revisions.setCurrentItem(revisions.topLevelItem(1));
    shown<QPushButton>("revert").click();
    submitForm();
    EXPECT_TRUE(workspace.project() == original);
    waitUntil([&] { return revisions.topLevelItemCount() == 3; });
    run("undo");
    finishJobs();
    EXPECT_FALSE(workspace.project() == original);

    workspace.select({objectNamed("Wall").id});
    choose("history-scope", 1);
    finishJobs();
    EXPECT_EQ(revisions.topLevelItemCount(), 1);
}

} // namespace
} // namespace gantry
