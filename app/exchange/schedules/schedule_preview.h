#pragma once

#include "app/exchange/read_options.h"
#include "core/base/progress.h"

#include <filesystem>

namespace gantry {

/// A project in a Primavera file, or a sheet in a workbook.
struct ProjectChoice {
    std::string name;  ///< What ReadOptions::project takes.
    std::string title; ///< Its longer name. May be empty.
    std::size_t tasks = 0;

    bool operator==(const ProjectChoice&) const = default;
};

/// What a table's column can hold.
struct TableField {
    std::string word;    ///< The FIELD of ReadOptions::columns, such as "actual start".
    std::string meaning; ///< A few words, for a tool tip.
};

struct TablePreview {
    std::vector<std::string> headings;          ///< As ReadOptions::columns takes them. Distinct, and never empty.
    std::vector<std::string> fields;            ///< For each heading, the word of the field that it was taken for.
    std::vector<std::vector<std::string>> rows; ///< The first below the header, each with a cell for each heading.
    std::size_t rowCount = 0;                   ///< All below the header.

    /// A date that reads two ways, where nothing in the file settles the order, whatever ReadOptions::dateOrder says.
    std::optional<std::string> ambiguousDate;
};

/// What someone needs to see in order to choose a schedule's ReadOptions.
struct SchedulePreview {
    /// With two or more, reading needs ReadOptions::project.
    std::vector<ProjectChoice> projects;

    /// For CSV and XLSX: the sheet that ReadOptions::project names, else the first of `projects`.
    std::optional<TablePreview> table;

    bool takesEncoding = false; ///< False where the format declares its own.
};

/// Works on a file that still lacks a project, a column or a date order, and follows the options that are given. Empty
/// for a model, or for a format that cannot be read. Throws, naming the file, if it is damaged.
SchedulePreview previewSchedule(const std::filesystem::path& file, const ReadOptions& options,
                                const Progress& progress = {});

/// In the order in which to offer them. The last two are "property", for all other columns, and "ignore".
const std::vector<TableField>& tableFields();

} // namespace gantry
