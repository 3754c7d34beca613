#include "db/roles.h"

#include "core/base/error.h"
#include "db/store.h"

#include <QResource>

#include <fmt/ranges.h>

namespace gantry {
namespace {

/// A kind of record that is not named here is the admins'.
constexpr std::array plannerTables{Schedule::table,   Calendar::table,  Task::table,          Dependency::table,
                                   LinkRule::table,   Link::table,      LinkExclusion::table, Route::table,
                                   CameraPath::table, ClashTest::table, Finding::table,       Comment::table,
                                   ObjectSet::table,  SavedView::table, Note::table,          EgressPoint::table};

std::string withArticle(Role role)
{
    return (role >= Role::Admin ? "an " : "a ") + std::string(wordFor(role));
}

void requireServer(const Store& store)
{
    if (!store.isOnServer()) {
        throw Error({.file = store.displayName(),
                     .cause = "a file has no users: whoever can open it can use it. Put the project on a server with "
                              "'gantry copy' to give people roles"});
    }
}

std::vector<User> readUsers(Connection& connection)
{
    std::vector<User> users;
    connection.query("SELECT name, role FROM users ORDER BY name", [&](const Row& row) {
        users.push_back({row.text(0), fromWord<Role>(row.text(1)).value_or(Role::None)});
    });
    return users;
}

} // namespace

void requireRole(Role role, Role needed, std::string_view deed)
{
    if (role < needed) {
        throw Error({.cause = fmt::format("you are {} in this project, and only {} can {}", withArticle(role),
                                          needed == Role::Owner ? "its owner" : withArticle(needed), deed)});
    }
}

void requireRoleFor(Role role, const Change& change)
{
    forEachRecordKind([&]<typename Record>(std::type_identity<Record>) {
        if (change.touches<Record>()) {
            std::string deed =
                "change its " + std::string(std::is_same_v<Record, ProjectInfo> ? "information" : Record::table);
            std::ranges::replace(deed, '_', ' ');
            requireRole(role, std::ranges::count(plannerTables, Record::table) > 0 ? Role::Planner : Role::Admin, deed);
        }
    });
}

Role roleOn(Connection& connection)
{
    // A file that cannot be written to says so itself when that is tried.
    Role role = Role::Owner;
    if (connection.isServer()) {
        connection.query("SELECT gantry_is_owner(), has_table_privilege('objects', 'INSERT'), "
                         "has_table_privilege('tasks', 'INSERT')",
                         [&](const Row& row) {
                             const Role below = row.boolean(2) ? Role::Planner : Role::Viewer;
                             role = row.boolean(0) ? Role::Owner : (row.boolean(1) ? Role::Admin : below);
                         });
    }
    return role;
}

void installGuards(Connection& connection)
{
    if (connection.isServer()) {
        connection.execute(QResource(":/migrations/server/guards.sql")
                               .uncompressedData()
                               .replace("@write_lock@", std::to_string(serverWriteLock))
                               .replace("@planner_tables@", fmt::format("'{}'", fmt::join(plannerTables, "', '")))
                               .toStdString());
    }
}

std::vector<User> usersOf(Store& store)
{
    requireServer(store);
    std::vector<User> users;
    store.read([&](Connection& connection) { users = readUsers(connection); });
    return users;
}

std::vector<std::string> otherLogins(Store& store)
{
    requireServer(store);
    std::vector<std::string> logins;
    store.read([&](Connection& connection) {
        connection.query("SELECT rolname FROM pg_roles WHERE rolcanlogin AND NOT rolsuper AND rolname NOT IN (SELECT "
                         "name FROM users) ORDER BY rolname",
                         [&](const Row& row) { logins.push_back(row.text(0)); });
    });
    return logins;
}

std::vector<User> setRole(Store& store, const User& user)
{
    requireServer(store);
    std::vector<User> users;
    store.administer([&](Connection& connection) {
        requireRole(store.role(), Role::Admin, "change its users");
        // Read first, since an admin who is leaving cannot afterwards.
        users = readUsers(connection);
        connection.execute(
            fmt::format("SELECT gantry_set_role({}, '{}')", connection.quoted(user.name), wordFor(user.role)));
    });
    std::erase_if(users, [&](const User& other) { return other.name == user.name; });
    if (user.role != Role::None) {
        users.insert(std::ranges::lower_bound(users, user.name, {}, &User::name), user);
    }
    return users;
}

} // namespace gantry
