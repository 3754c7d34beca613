#pragma once

#include "app/render/camera.h"
#include "core/project/view_records.h"

#include <array>

namespace gantry {

enum class ReportKind { Sequence, Lookahead, Progress, Clashes, Rehearsal };

constexpr std::array<std::string_view, 5> wordsFor(ReportKind)
{
    return {"sequence", "lookahead", "progress", "clashes", "rehearsal"};
}

constexpr bool isOfFindings(ReportKind kind)
{
    return kind == ReportKind::Clashes || kind == ReportKind::Rehearsal;
}

/// Each word is the file's extension.
enum class ReportFormat { Pdf, Html, Xlsx, Csv, Bcf };

constexpr std::array<std::string_view, 5> wordsFor(ReportFormat)
{
    return {"pdf", "html", "xlsx", "csv", "bcf"};
}

inline constexpr int usualLookaheadWeeks = 4;
inline constexpr int mostLookaheadWeeks = 52;
inline constexpr std::size_t usualMostFindingPictures = 2000;

/// Where a report comes from.
struct ReportOrigin {
    std::string untitledName; ///< The title where the project has no name, such as its file's stem.
    std::optional<std::int64_t> revision;
    std::string author;
    std::optional<SiteTime> issued;

    /// The same for a project and its copies for ever, and different for any other. BCF topics' GUIDs rest on it.
    std::string projectKey;
};

struct ReportOptions {
    ReportKind kind = ReportKind::Sequence;
    ReportOrigin origin;
    bool baselineDates = false; ///< Says that the project has been put on its baseline dates.

    /// The cover's date, the look-ahead's first week, the status date, or the one date to check for clashes.
    std::optional<SiteTime> time;

    // For every picture of the work. Otherwise each is framed on its own. A finding's always is.
    std::optional<Camera> camera;
    Appearance appearance;

    // Of a look-ahead or a progress report. TaskCodes says what a key is.
    int weeks = usualLookaheadWeeks;
    std::vector<Property> only; ///< Each value is a name pattern. Of those with one key, any may match.
    std::string groupBy;        ///< For findings, a word of Grouping.

    // Of clashes or a rehearsal.
    std::string test; ///< A saved one. Otherwise the default check.
    bool openOnly = false;
    std::size_t mostPictures = usualMostFindingPictures;
};

} // namespace gantry
