#pragma once

#include "core/base/error.h"
#include "core/project/folded_text.h"
#include "core/project/project.h"

// For records whose names are distinct without regard to letter case.

namespace gantry {

template <typename Record>
const Record* findNamed(const Project& project, std::string_view name)
{
    const std::string folded = foldCase(trimmed(name));
    for (const Record& record : project.table<Record>()) {
        if (foldCase(record.name) == folded) {
            return &record;
        }
    }
    return nullptr;
}

/// Throws, listing the first few that there are, if none has the name.
template <typename Record>
const Record& recordNamed(const Project& project, std::string_view name, const std::string& noun)
{
    if (const auto* record = findNamed<Record>(project, name)) {
        return *record;
    }
    constexpr std::size_t longestList = 200;
    std::string known;
    for (const Record& record : project.table<Record>()) {
        if (known.size() < longestList) {
            known += (known.empty() ? "; the project has '" : ", '") + record.name + "'";
        }
    }
    throw Error({.cause = "no " + noun + " is named '" + std::string(name) + "'" + known});
}

/// The record's name trimmed or, if that is blank, the stem with the first free number. Throws if another has it.
template <typename Record>
std::string distinctName(const Project& project, const Record& record, const std::string& stem, const std::string& noun)
{
    std::string name(trimmed(record.name));
    for (int number = 1; name.empty(); ++number) {
        const std::string numbered = stem + " " + std::to_string(number);
        name = findNamed<Record>(project, numbered) == nullptr ? numbered : "";
    }
    if (const auto* other = findNamed<Record>(project, name); other != nullptr && other->id != record.id) {
        throw Error({.cause = "another " + noun + " is named '" + other->name + "'"});
    }
    return name;
}

} // namespace gantry
