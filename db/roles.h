#pragma once

#include "core/project/change.h"
#include "db/connection.h"
#include "db/role.h"

namespace gantry {

class Store;

struct User {
    std::string name;
    Role role = Role::None;

    bool operator==(const User&) const = default;
};

/// Throws, in words for the user, unless `role` is `needed` or above. `deed` reads as "remove history".
void requireRole(Role role, Role needed, std::string_view deed);

/// The same for what the change touches. The server would refuse it too, but less clearly.
void requireRoleFor(Role role, const Change& change);

// These two are called within a transaction.

Role roleOn(Connection& connection);

/// Makes a server enforce the roles and keep the history. Does nothing to a file.
void installGuards(Connection& connection);

// These three throw for a file, which has no users.

/// In order of name.
std::vector<User> usersOf(Store& store);

/// The server's logins that have no role here.
std::vector<std::string> otherLogins(Store& store);

/// Adds a revision that says so. Role::None takes every right away. Returns the users as they then are.
std::vector<User> setRole(Store& store, const User& user);

} // namespace gantry
