#pragma once

#include "core/base/progress.h"
#include "core/project/change.h"
#include "db/migrations.h"

namespace gantry {

/// A project as of one revision.
struct StoredState {
    Project project;
    std::int64_t revision = 0;
    std::string token; ///< The revision's. A backup or another project put in this one's place has a different one.
};

/// Keeps a project in a .gantry file or a PostgreSQL database, and a copy in memory. A call that throws leaves both as
/// they were. One thread at a time.
class Store {
public:
    /// Whether there is something at `location` that create() would refuse to replace.
    static bool exists(const std::string& location);

    /// Migrates an older project, and refuses a newer one.
    static Store open(const std::string& location, const Progress& progress = {},
                      const Migrations& migrations = builtInMigrations());

    /// Makes the file or database, the schema and the first revision: all of them or none.
    static Store create(const std::string& location, const Edit& first, const Progress& progress = {});

    std::string displayName() const { return m_connection->displayName(); }
    std::string userName() const { return m_connection->userName(); }
    const Project& project() const { return m_state.project; }
    std::int64_t revision() const { return m_state.revision; }

    /// Reads what others have committed, and only that.
    void refresh();

    /// In one transaction: takes the write lock, catches up, runs the edit and stores its change as a revision.
    Change commit(const Edit& edit, const Progress& progress = {});

private:
    Store(const std::string& location, std::size_t format);

    /// False if it had to read another history in place of the one that `state` had.
    bool catchUp(StoredState& state, const Progress& progress);
    Change write(StoredState& state, const Edit& edit, const Progress& progress);

    std::unique_ptr<Connection> m_connection;
    std::size_t m_format;
    StoredState m_state;
};

} // namespace gantry
