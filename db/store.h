#pragma once

#include "core/base/progress.h"
#include "core/project/change.h"
#include "db/migrations.h"
#include "db/revision.h"
#include "db/role.h"

#include <set>

namespace gantry {

/// A project as of one revision.
struct StoredState {
    Project project;
    std::int64_t revision = 0;
    std::string token; ///< The revision's. A backup or another project put in this one's place has a different one.
    Role role = Role::Viewer;
};

/// Keeps a project in a .gantry file or a PostgreSQL database, and a copy in memory. A call that throws leaves what is
/// stored as it was. One thread at a time.
class Store {
public:
    /// Whether there is something at `location` that create() would refuse to replace.
    static bool exists(const std::string& location);

    /// Migrates an older project, after a backup if it is a file, and refuses a newer one.
    static Store open(const std::string& location, const Progress& progress = {},
                      const Migrations& migrations = builtInMigrations());

    /// The same, but it reads no record until one is needed.
    static Store connect(const std::string& location, const Migrations& migrations = builtInMigrations());

    /// Makes the file or database, the schema and the first revision: all of them or none.
    static Store create(const std::string& location, const Edit& first, const Progress& progress = {});

    /// The same, with whatever rows `fill` inserts.
    static void createFilled(const std::string& location, const std::function<void(Connection&)>& fill);

    std::string displayName() const { return m_connection->displayName(); }
    std::string userName() const { return m_connection->userName(); }
    bool isOnServer() const { return m_connection->isServer(); }
    const Project& project() const { return m_state.project; }
    std::int64_t revision() const { return m_state.revision; }
    Role role() const { return m_state.role; }

    /// To the same project, for another thread.
    std::unique_ptr<Connection> anotherConnection() const { return connectionTo(m_location); }

    /// How long a commit goes on trying to reach a server that it has lost.
    void setPatience(std::chrono::seconds patience) { m_patience = patience; }

    /// Reads what others have committed, and only that.
    void refresh();

    /// Makes the next call read every row again from the store itself.
    void forget() { m_rereads = true; }

    /// In one transaction: takes the write lock, catches up, runs the edit and stores its change as a revision. If the
    /// server is lost meanwhile, it waits, and stores the change exactly once. With a `basis`, it refuses, saying who
    /// and what, if someone else has changed one of the same records since that revision.
    Change commit(const Edit& edit, const Progress& progress = {}, std::optional<std::int64_t> basis = {});

    /// Those after `revision` that were not made here. With a change, only those that touched its records.
    std::vector<Revision> othersSince(std::int64_t revision, const Change* touching = nullptr);

    /// Catches up, and calls `work` in a transaction that sees the same state.
    void read(const std::function<void(Connection&)>& work);

    /// The same with the write lock, for what changes no record. The next call takes in any revision that it makes.
    void administer(const std::function<void(Connection&)>& work);

    void shrink() { m_connection->shrink(); }

private:
    Store(std::string location, std::size_t format);

    void make(const std::function<void()>& fill);

    /// False if it had to read another history in place of the one that `state` had.
    bool catchUp(StoredState& state, const Progress& progress);
    void catchUpToWrite();
    std::vector<Revision> readOthersSince(std::int64_t revision, const Change* touching);
    bool isStored(const std::string& token, std::int64_t revision);

    std::string m_location; ///< May hold a password.
    std::unique_ptr<Connection> m_connection;
    std::size_t m_format;
    StoredState m_state;
    std::set<std::int64_t> m_own;
    std::chrono::seconds m_patience{10};
    bool m_rereads = false;
};

} // namespace gantry
