#include "core/project/project.h"

#include "core/base/error.h"

#include <fmt/format.h>

namespace gantry {

void throwMissingRecord(std::string_view table, std::int64_t id)
{
    throw Error({.cause = fmt::format("the project's {} have no record {}; it may have been deleted", table, id)});
}

// Out of line, since every file that copies a project would otherwise compile them for each kind of record.
Project::Project() = default;
Project::Project(const Project&) = default;
Project::Project(Project&&) noexcept = default;
Project& Project::operator=(const Project&) = default;
Project& Project::operator=(Project&&) noexcept = default;
Project::~Project() = default;

ProjectInfo Project::info() const
{
    const Table<ProjectInfo>& infos = table<ProjectInfo>();
    return infos.empty() ? ProjectInfo() : *infos.begin();
}

bool Project::operator==(const Project& other) const
{
    return m_tables == other.m_tables;
}

} // namespace gantry
