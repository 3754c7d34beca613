#pragma once

#include "core/project/finding_records.h"
#include "core/project/model_records.h"
#include "core/project/motion_records.h"
#include "core/project/schedule_records.h"
#include "core/project/view_records.h"

#include <type_traits>

namespace gantry {

/// A project has one of these at most.
struct ProjectInfo {
    Id<ProjectInfo> id;
    std::string name;
    std::string site;
    std::string client;
    std::string notes;
    StoredPicture logo; ///< For pictures, films and reports.

    static constexpr std::string_view table = "project_info";
    static constexpr auto fields()
    {
        return std::tuple(Field{"id", &ProjectInfo::id}, Field{"name", &ProjectInfo::name},
                          Field{"site", &ProjectInfo::site}, Field{"client", &ProjectInfo::client},
                          Field{"notes", &ProjectInfo::notes}, Field{"logo", &ProjectInfo::logo});
    }
    bool operator==(const ProjectInfo&) const = default;
};

/// One `Holder` for every kind of record. A new kind is a struct, a name in this list and a migration.
template <template <typename> typename Holder>
using PerRecordKind =
    std::tuple<Holder<ProjectInfo>, Holder<Model>, Holder<Texture>, Holder<Material>, Holder<MeshRecord>,
               Holder<Object>, Holder<DeletedObject>, Holder<Schedule>, Holder<Calendar>, Holder<Task>,
               Holder<Dependency>, Holder<LinkRule>, Holder<Link>, Holder<LinkExclusion>, Holder<Crane>, Holder<Route>,
               Holder<Elevator>, Holder<CameraPath>, Holder<ClashTest>, Holder<Finding>, Holder<Comment>,
               Holder<ObjectSet>, Holder<SavedView>, Holder<Note>, Holder<EgressPoint>>;

/// Calls `visit(std::type_identity<Record>())` for every kind of record.
template <typename Visit>
void forEachRecordKind(Visit&& visit)
{
    std::apply([&](auto... kind) { (visit(kind), ...); }, PerRecordKind<std::type_identity>());
}

} // namespace gantry
