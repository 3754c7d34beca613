#pragma once

#include "core/base/enum_words.h"
#include "core/base/site_time.h"
#include "core/project/finding_kind.h"
#include "core/project/schedule_records.h"

namespace gantry {

using ClashTestId = Id<struct ClashTest>;
using FindingId = Id<struct Finding>;

/// Exporters round coordinates, so a beam that rests on a column sinks into it slightly. This much is still contact.
inline constexpr double defaultToleranceMetres = 0.001;

/// What to check. Only one with a name is saved.
struct ClashTest {
    ClashTestId id;
    std::string name; ///< Distinct without regard to letter case.
    std::string a;    ///< A filter. Blank picks every object.
    std::string b;
    double toleranceMetres = defaultToleranceMetres;
    std::optional<double> clearanceMetres;
    std::optional<SiteTime> on;
    std::vector<std::string> ignoreRules; ///< As IgnoreRules reads them.
    bool rehearsal = false; ///< It checks motion and sequence, where a clash test checks installed places.

    static constexpr std::string_view table = "clash_tests";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &ClashTest::id}, Field{"name", &ClashTest::name},
                          Field{"filter_a", &ClashTest::a}, Field{"filter_b", &ClashTest::b},
                          Field{"tolerance", &ClashTest::toleranceMetres},
                          Field{"clearance", &ClashTest::clearanceMetres}, Field{"on_date", &ClashTest::on},
                          Field{"ignore_rules", &ClashTest::ignoreRules}, Field{"rehearsal", &ClashTest::rehearsal});
    }
    bool operator==(const ClashTest&) const = default;
};

enum class FindingStatus {
    New,      ///< First found by the latest run.
    Active,   ///< Found again.
    Reviewed, ///< Someone has looked at it, and it still needs fixing.
    Approved, ///< It may stay, for as long as the two shapes do.
    Resolved, ///< The latest run did not find it.
};

constexpr std::array<std::string_view, 5> wordsFor(FindingStatus)
{
    return {"new", "active", "reviewed", "approved", "resolved"};
}

/// One thing that a test found, as last seen, with what people have decided about it.
struct Finding {
    FindingId id;
    ClashTestId test;
    std::string code; ///< The id that people see: "12-57", the objects' ids. So it is the same in every run and test.
    ObjectId a;       ///< None once the object is deleted.
    ObjectId b;
    std::string aName; ///< Outlasts the object.
    std::string bName;
    FindingKind kind = FindingKind::Hard;
    double metres = 0; ///< Depth, or for a clearance clash, distance.
    Vec3 point{0};
    std::vector<Period> periods; ///< When both are present. Open ends are SiteTime::min() and endOfTime.
    std::string shapes;          ///< A digest of the two meshes and of how one lay to the other.
    FindingStatus status = FindingStatus::New;
    std::string approvedShapes; ///< The digest that someone approved, until a run sees another.
    std::string assignee;

    // Of a rehearsal. There, `a` is the mover or the object at fault, and `b` is what it meets.
    TaskId task; ///< None once the task is deleted.
    TaskId otherTask;
    std::optional<SiteTime> time;
    std::optional<double> at; ///< As in the route.
    std::string detail;       ///< A sentence, where the rest does not say enough.

    static constexpr std::string_view table = "findings";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &Finding::id}, Field{"test", &Finding::test}, Field{"code", &Finding::code},
                          Field{"a", &Finding::a}, Field{"b", &Finding::b}, Field{"a_name", &Finding::aName},
                          Field{"b_name", &Finding::bName}, Field{"kind", &Finding::kind},
                          Field{"metres", &Finding::metres}, Field{"point", &Finding::point},
                          Field{"periods", &Finding::periods}, Field{"shapes", &Finding::shapes},
                          Field{"status", &Finding::status}, Field{"approved_shapes", &Finding::approvedShapes},
                          Field{"assignee", &Finding::assignee}, Field{"task", &Finding::task},
                          Field{"other_task", &Finding::otherTask}, Field{"time", &Finding::time},
                          Field{"route_at", &Finding::at}, Field{"detail", &Finding::detail});
    }
    bool operator==(const Finding&) const = default;
};

struct Comment {
    Id<Comment> id;
    FindingId finding;
    std::string author;
    SiteTime time;
    std::string text;

    static constexpr std::string_view table = "comments";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &Comment::id}, Field{"finding", &Comment::finding},
                          Field{"author", &Comment::author}, Field{"time", &Comment::time},
                          Field{"text", &Comment::text});
    }
    bool operator==(const Comment&) const = default;
};

} // namespace gantry
