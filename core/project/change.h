#pragma once

#include "core/project/project.h"

#include <functional>
#include <string>

namespace gantry {

template <typename Record>
struct RecordChange {
    std::shared_ptr<const Record> before; ///< Null if it was added.
    std::shared_ptr<const Record> after;  ///< Null if it was removed.

    Id<Record> id() const { return (after ? after : before)->id; }
};

template <typename Record>
using RecordChanges = std::vector<RecordChange<Record>>;

/// The records that one edit touches, each with its value before and after. Nothing else modifies an open project.
class Change {
public:
    Change();

    /// How `after` differs from `before`. An edit copies the project, alters the copy and returns this.
    Change(std::string summary, const Project& before, const Project& after);

    Change(const Change&);
    Change(Change&&) noexcept;
    Change& operator=(const Change&);
    Change& operator=(Change&&) noexcept;
    ~Change();

    /// For the history and the Undo menu: "Move 3 objects".
    const std::string& summary() const { return m_summary; }
    bool empty() const;

    /// In order of id.
    template <typename Record>
    const RecordChanges<Record>& of() const
    {
        return std::get<RecordChanges<Record>>(m_records);
    }

    template <typename... Records>
    bool touches() const
    {
        return (!of<Records>().empty() || ...);
    }

    Change reversed(std::string summary) const;

    /// False if a record is no longer as this change found it.
    bool appliesTo(const Project& project) const;
    void applyTo(Project& project) const;

private:
    std::string m_summary;
    PerRecordKind<RecordChanges> m_records;
};

/// Checks its input and says what should differ. It modifies nothing, and is run on the latest state.
using Edit = std::function<Change(const Project&)>;

} // namespace gantry
