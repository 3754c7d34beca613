#pragma once

#include "core/project/records.h"
#include "core/project/table.h"

namespace gantry {

/// Every record of one plant. Copying is cheap, and the copy is a snapshot for a background job or an edit's draft.
class Project {
public:
    Project();
    Project(const Project&);
    Project(Project&&) noexcept;
    Project& operator=(const Project&);
    Project& operator=(Project&&) noexcept;
    ~Project();

    template <typename Record>
    const Table<Record>& table() const
    {
        return std::get<Table<Record>>(m_tables);
    }

    template <typename Record>
    Table<Record>& table()
    {
        return std::get<Table<Record>>(m_tables);
    }

    /// Throws if there is no such record.
    template <typename Record>
    const Record& at(Id<Record> id) const
    {
        return table<Record>().at(id);
    }

    template <typename Record>
    const Record* find(Id<Record> id) const
    {
        return table<Record>().find(id);
    }

    /// See Table::put.
    template <typename Record>
    Id<Record> put(Record record)
    {
        return table<Record>().put(std::move(record));
    }

    const Table<Model>& models() const { return table<Model>(); }
    const Table<Object>& objects() const { return table<Object>(); }
    const Table<Task>& tasks() const { return table<Task>(); }
    const Table<Dependency>& dependencies() const { return table<Dependency>(); }
    const Table<Link>& links() const { return table<Link>(); }

    /// Blank until some is set.
    ProjectInfo info() const;

    /// The object must not be a group.
    const Mesh& meshOf(const Object& object) const { return *at(object.mesh).mesh; }

    bool operator==(const Project& other) const;

private:
    PerRecordKind<Table> m_tables;
};

} // namespace gantry
