#pragma once

#include "app/render/camera.h"
#include "core/base/site_time.h"
#include "core/project/model_records.h"

#include <variant>

namespace gantry {

// What a report says, whatever its kind and format. All text is plain: a writer escapes it as its format needs.

/// Describes a picture. It is drawn when a writer reaches it, so a long report never holds more than one.
struct ReportPicture {
    static constexpr double aspect = 1.7;

    SiteTime time = endOfTime;
    Camera camera;
    std::vector<ObjectId> subject; ///< What the picture is there to show.
    bool cutAway = false;          ///< Makes what stands in front of the subject see-through.
    std::string caption;
};

/// Small pictures side by side.
struct ReportStoryboard {
    std::vector<ReportPicture> pictures;
};

struct ReportTable {
    struct Column {
        std::string title;
        bool stretches = false; ///< It takes the width that the others leave.
        bool numeric = false;
    };

    struct Row {
        std::vector<std::string> cells;
        int level = 0; ///< Indents the column that stretches.
        bool heading = false;
        std::optional<Colour> mark;
    };

    std::vector<Column> columns;
    std::vector<Row> rows;
    std::string markMeaning;
};

/// Bars on a time axis.
struct ReportTimeline {
    struct Bar {
        std::string label;
        std::string detail;
        Period period;
        std::size_t section = 0; ///< The one that tells more.
    };

    Period period;
    std::vector<Bar> bars;
    std::optional<SiteTime> line; ///< Within the period.
};

using ReportBlock = std::variant<ReportPicture, ReportStoryboard, ReportTable, ReportTimeline>;

struct ReportSection {
    std::string label; ///< Above the title: "Phase 2 of 7".
    std::string title;
    std::string subtitle;
    std::vector<ReportBlock> blocks;
};

struct ReportFact {
    std::string label;
    std::string value;
};

struct Report {
    std::string kind; ///< "Construction sequence"
    std::string title;
    std::string edition; ///< "Revision 12", or empty.
    std::optional<ReportPicture> coverPicture;
    std::vector<ReportFact> figures; ///< A few short ones, shown large.
    std::vector<ReportFact> facts;
    std::vector<ReportSection> sections;
};

} // namespace gantry
