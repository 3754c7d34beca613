#pragma once

#include "core/base/site_time.h"
#include "core/project/model_records.h"

namespace gantry {

using ObjectSetId = Id<struct ObjectSet>;
using SavedViewId = Id<struct SavedView>;
using NoteId = Id<struct Note>;

/// The content of a PNG or JPEG file, or none.
struct StoredPicture {
    SharedBytes bytes;

    bool operator==(const StoredPicture& other) const
    {
        return bytes == other.bytes || (bytes && other.bytes && *bytes == *other.bytes);
    }
};

/// Objects under a name: those that a filter picks whenever it is asked, or a fixed list.
struct ObjectSet {
    ObjectSetId id;
    std::string name;              ///< Distinct without regard to letter case.
    std::string filter;            ///< Blank for a fixed list.
    std::vector<ObjectId> objects; ///< In order of id, and never groups.

    static constexpr std::string_view table = "object_sets";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &ObjectSet::id}, Field{"name", &ObjectSet::name},
                          Field{"expression", &ObjectSet::filter}, Field{"objects", &ObjectSet::objects});
    }
    bool operator==(const ObjectSet&) const = default;
};

/// Keeps the points for which dot(normal, point) is less than `offset`.
struct CutPlane {
    Vec3 normal{0, 0, 1};
    double offset = 0;

    static constexpr auto fields()
    {
        return std::tuple(Field{"normal", &CutPlane::normal}, Field{"offset", &CutPlane::offset});
    }
    bool operator==(const CutPlane&) const = default;
};

/// Enough for a section box.
inline constexpr std::size_t mostSections = 6;

/// What a view leaves out, and how it colours the rest. Lists are in order of id, and never hold groups.
struct Appearance {
    std::vector<ObjectId> hidden;
    std::vector<ObjectId> isolated; ///< If there are any, all others are hidden.
    bool ghostOthers = false;       ///< Those that are not isolated are faded instead.
    std::vector<CutPlane> sections; ///< In the world. What all of them keep is shown.
    std::string colourBy;           ///< A property, or blank.

    bool operator==(const Appearance&) const = default;
};

/// A camera, a date and an Appearance, under a name.
struct SavedView {
    SavedViewId id;
    std::string name; ///< Distinct without regard to letter case.

    Vec3 eye{0};
    double yawDegrees = 0;   ///< Of the line of sight, anticlockwise from X.
    double pitchDegrees = 0; ///< Up from level.
    double fovDegrees = 35;  ///< From the top of the view to the bottom.
    double focusMetres = 10; ///< How far ahead the thing being looked at is.
    bool orthographic = false;
    std::optional<SiteTime> date; ///< None leaves the date as it is.

    std::vector<ObjectId> hidden;
    std::vector<ObjectId> isolated;
    bool ghostOthers = false;
    std::vector<CutPlane> sections;
    std::string colourBy;

    StoredPicture thumbnail;

    Appearance appearance() const { return {hidden, isolated, ghostOthers, sections, colourBy}; }

    static constexpr std::string_view table = "saved_views";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &SavedView::id}, Field{"name", &SavedView::name}, Field{"eye", &SavedView::eye},
                          Field{"yaw", &SavedView::yawDegrees}, Field{"pitch", &SavedView::pitchDegrees},
                          Field{"fov", &SavedView::fovDegrees}, Field{"focus", &SavedView::focusMetres},
                          Field{"orthographic", &SavedView::orthographic}, Field{"on_date", &SavedView::date},
                          Field{"hidden", &SavedView::hidden}, Field{"isolated", &SavedView::isolated},
                          Field{"ghost_others", &SavedView::ghostOthers}, Field{"sections", &SavedView::sections},
                          Field{"colour_by", &SavedView::colourBy}, Field{"thumbnail", &SavedView::thumbnail});
    }
    bool operator==(const SavedView&) const = default;
};

/// A remark pinned in the scene.
struct Note {
    NoteId id;
    Vec3 point{0};
    ObjectId object; ///< What it was pinned to. None if that was nothing, or has been deleted.
    std::string text;
    std::string author;
    SiteTime time;

    static constexpr std::string_view table = "notes";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &Note::id}, Field{"point", &Note::point}, Field{"object", &Note::object},
                          Field{"text", &Note::text}, Field{"author", &Note::author}, Field{"time", &Note::time});
    }
    bool operator==(const Note&) const = default;
};

} // namespace gantry
