#pragma once

#include "app/render/camera.h"
#include "core/base/site_time.h"
#include "core/project/view_records.h"

#include <map>
#include <variant>

namespace gantry {

// What a report says, whatever its kind and format. All text is plain: a writer escapes it as its format needs.

struct ReportKey {
    Colour colour;
    std::string label;
};

/// Describes a picture. It is drawn when a writer reaches it, so a long report never holds more than one.
struct ReportPicture {
    static constexpr double aspect = 1.7;

    enum class Others {
        AsUsual,
        Plain,   ///< In their own materials, though work on them is under way.
        Ghosted, ///< Nothing is hidden or cut away either, whatever view the report was asked for.
    };

    SiteTime time = endOfTime;
    Camera camera;
    std::vector<ObjectId> subject; ///< What the picture is there to show.
    bool cutAway = false;          ///< Makes what stands in front of the subject see-through.
    std::map<ObjectId, Colour> colours;
    Others others = Others::AsUsual;

    // Painted over it.
    std::optional<Vec3> spot; ///< Ringed, and marked on a small plan of the site.
    std::vector<Vec3> pins;
    std::vector<Vec3> trail;

    std::string caption;
    std::vector<ReportKey> key;
};

/// Small pictures side by side.
struct ReportStoryboard {
    std::vector<ReportPicture> pictures;
    std::vector<ReportKey> key;
};

/// Text, a number or a time. What is absent is empty text.
struct ReportCell {
    ReportCell() = default;
    ReportCell(std::string text) : value(std::move(text)) {}
    ReportCell(const char* text) : value(text) {}
    ReportCell(double number) : value(number) {}
    ReportCell(std::size_t count) : value(static_cast<double>(count)) {}
    ReportCell(SiteTime time) : value(time) {}

    template <typename Value>
    ReportCell(const std::optional<Value>& maybe) : ReportCell(maybe ? ReportCell(*maybe) : ReportCell())
    {
    }

    bool operator==(const ReportCell&) const = default;

    std::variant<std::string, double, SiteTime> value;
};

enum class CellKind {
    Text,
    LongText, ///< It takes the width that the others leave.
    Number,
    Percent, ///< The cells run from 0 to 1.
    Date,
    Time,
};

struct ReportTable {
    struct Column {
        std::string title;
        CellKind kind = CellKind::Text;
        int decimals = 0;

        bool isNumeric() const { return kind == CellKind::Number || kind == CellKind::Percent; }
    };

    struct Row {
        std::vector<ReportCell> cells; ///< One for each column or, in a heading, just one that spans them.
        int level = 0;                 ///< Indents long text.
        bool heading = false;
        std::optional<Colour> mark;
    };

    std::string title;
    std::vector<Column> columns;
    std::vector<Row> rows;
    std::string note; ///< Below it. With no rows, in its place.
};

/// Bars on a time axis.
struct ReportTimeline {
    struct Bar {
        Period period; ///< It is cut to the axis.
        Colour colour;
        bool slim = false; ///< So that a bar behind it shows.
    };

    struct Row {
        std::string label;
        std::string detail;
        std::vector<Bar> bars; ///< A heading has none.
    };

    Period period;
    std::vector<Row> rows;
    std::optional<SiteTime> line; ///< Within the period.
    std::vector<ReportKey> key;
};

/// Shares of the whole, from 0 to 1, against time.
struct ReportCurves {
    struct Point {
        SiteTime time;
        double share = 0;
    };

    struct Curve {
        ReportKey key;
        bool dashed = false;
        std::vector<Point> points;
    };

    Period period;
    std::vector<Curve> curves;
    std::optional<SiteTime> line; ///< Within the period.
};

struct ReportFact {
    std::string label;
    std::string value;
    std::optional<Colour> mark;
};

/// A picture with its facts beside it, and what people have said below.
struct ReportCard {
    std::string label; ///< Before the title: its number.
    std::string title;
    std::optional<ReportKey> badge;
    std::optional<ReportPicture> picture;
    std::vector<ReportFact> facts;
    std::vector<ReportFact> comments; ///< The label says who and when.
};

struct ReportParagraph {
    std::string text;
};

using ReportBlock = std::variant<ReportPicture, ReportStoryboard, ReportTable, ReportTimeline, ReportCurves, ReportCard,
                                 ReportParagraph>;

struct ReportSection {
    std::string label; ///< Above the title: "Phase 2 of 7".
    std::string title;
    std::string subtitle;
    std::vector<ReportBlock> blocks;
    bool runsOn = false; ///< It may start on the page where the last one ends.
};

/// A flat table for a spreadsheet, with no headings among its rows. Its title names it.
struct ReportSheet {
    ReportTable table;
    std::vector<std::optional<ReportPicture>> pictures; ///< For the first rows, or none.
    bool charted = false;                               ///< Its other columns are drawn against its first.
};

struct Report {
    std::string kind; ///< "Construction sequence"
    std::string title;
    std::string subtitle;
    std::string edition; ///< "Revision 12", or empty.
    StoredPicture logo;
    std::optional<ReportPicture> coverPicture;
    std::vector<ReportFact> figures;    ///< A few short ones, shown large.
    std::vector<ReportFact> titleBlock; ///< Short ones, in a grid.
    std::vector<ReportFact> facts;      ///< Long ones, a row each.
    std::vector<ReportSection> sections;

    /// The same content for spreadsheets. There is always one, and a CSV file holds only the first.
    std::vector<ReportSheet> sheets;

    std::size_t items = 0; ///< Phases, weeks, tasks or findings, by its kind.
    std::vector<std::string> warnings;
};

} // namespace gantry
