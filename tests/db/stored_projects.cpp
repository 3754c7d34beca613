#include "tests/db/stored_projects.h"

#include "core/project/mesh_hash.h"
#include "tests/support/site_builder.h"

namespace gantry {

Project everything()
{
    SiteBuilder site;
    const ObjectId group = site.addGroup("").id();
    const ObjectId wall = site.addBox(awkwardText, unitCube)
                              .under(group)
                              .coloured({1, 2, 3, 4})
                              .with(awkwardText, awkwardText)
                              .builtDuring(day(1), day(2))
                              .id();
    site.addMesh("007", boxMesh({0.1, 0.2, 0.3}), {{4500000.123456789, -1e-300, 1.0 / 3}, turnAboutZ(0.7)});
    Project project = site.project();
    const TaskId first = project.tasks().begin()->id;
    const WorkingDay shifts{{480, 720}, {780, 1440}};
    const CalendarId calendar = project.put(Calendar{
        {}, "Outage", "Six days", {shifts, shifts, shifts, shifts, shifts, shifts, {}}, {{day(1), day(2), {}}}});
    const TaskId second = project.put(Task{.schedule = "Outage",
                                           .code = "1e3",
                                           .parent = first,
                                           .position = 7,
                                           .summary = true,
                                           .milestone = true,
                                           .kind = LinkKind::Temporary,
                                           .start = siteTime(1901, 1, 1),
                                           .finish = siteTime(2199, 12, 31, std::chrono::seconds(86399)),
                                           .actualStart = day(3),
                                           .actualFinish = day(4),
                                           .baselineStart = day(5),
                                           .baselineFinish = day(6),
                                           .percentComplete = 12.5,
                                           .calendar = calendar,
                                           .objectGuids = {"2O2Fr$t4X7Zf8NOew3FLOH"},
                                           .origin = TaskOrigin::Dropped,
                                           .growth = Growth::MinusY,
                                           .sourceStart = day(7),
                                           .sourceFinish = day(8)});
    project.put(ProjectInfo{.name = "Unit 3", .site = "NULL", .client = "\\N", .notes = "\\."});
    project.put(Dependency{{}, first, second, DependencyType::StartFinish, -0.25});
    project.put(LinkRule{.pattern = "W*", .task = second});
    project.put(LinkRule{.keys = {{"area", "name", KeyMatch::InTask}}, .kind = LinkKind::Demolish});
    project.put(LinkExclusion{.object = wall, .task = second});
    const std::string picture("P\0NG\xff", 5);
    project.put(Schedule{{}, "Outage", "outage.xer", day(2), "U3", "GBK", "dmy", {"Begin=start"}});
    project.put(Material{.name = "Brick",
                         .texture = project.put(Texture{
                             {}, "brick.png", contentHash(picture), std::make_shared<const std::string>(picture)})});
    Mesh painted = boxMesh({1, 2, 3});
    painted.texturePoints.assign(painted.vertices.size(), {0.25F, -3});
    painted.smoothingGroups.assign(painted.triangles.size(), 0x80000001);
    project.put(MeshRecord{{}, contentHash(painted), std::make_shared<const Mesh>(painted)});
    project.put(DeletedObject{.model = project.at(wall).model, .sourceName = "Shed", .sourcePath = {"Site", ""}});
    const CraneId crane =
        project.put(Crane{.name = "TC1", .kind = CraneKind::Polar, .chart = {{10, 2.5}}, .parts = {wall}});
    project.put(Route{
        {}, second, {wall}, {{0, {0.1, 2, 1.0 / 3}, 90, 1, 2}, {1}}, 60, 5'000'000'000, crane, {{1, 2, 3}}, 4, 0.5});
    project.put(Elevator{.name = "Car", .objects = {wall}, .stops = {0.2, -4}});
    project.put(CameraPath{{}, "Tour", {{0, {1, 2, 3}, {4, 5, 6}, day(1), 40}, {0.5}}, true});
    project.put(EgressPoint{{}, "Pit", EgressPointKind::Work, {1, 2, -3}, second, 60});
    project.put(EgressPoint{.name = "Gate"});
    project.put(ObjectSet{{}, awkwardText, "name=*", {wall}});
    const StoredPicture thumbnail{std::make_shared<const std::string>("\x89PNG\0\xff", 6)};
    project.put(SavedView{{},
                          "Plan",
                          {1, 2, 3},
                          90,
                          -90,
                          20,
                          5,
                          true,
                          day(2),
                          {wall},
                          {wall},
                          true,
                          {{{0, 0, 1}, 2.5}},
                          "level",
                          thumbnail});
    project.put(SavedView{.name = "Plain"});
    project.put(Note{{}, {4, 5, 6}, wall, awkwardText, "planner", day(3)});
    project.put(ClashTest{.name = "All", .rehearsal = true});
    const ClashTestId test =
        project.put(ClashTest{{}, awkwardText, "name=*", "id>1", 0, 0.05, day(2), {awkwardText, ""}});
    const FindingId finding = project.put(Finding{.test = test,
                                                  .code = "2-9",
                                                  .a = wall,
                                                  .bName = "Gone",
                                                  .kind = FindingKind::Clearance,
                                                  .metres = 0.02,
                                                  .point = {1, 2, 3},
                                                  .periods = {{SiteTime::min(), day(1)}, {day(2), endOfTime}},
                                                  .shapes = "0123",
                                                  .status = FindingStatus::Approved,
                                                  .approvedShapes = "0123",
                                                  .assignee = "Piping",
                                                  .task = first,
                                                  .otherTask = second,
                                                  .time = day(2),
                                                  .at = 0.5,
                                                  .detail = awkwardText});
    project.put(Comment{{}, finding, "planner", day(3), awkwardText});
    return project;
}

Edit edit(const std::function<void(Project&)>& alter)
{
    return [=](const Project& project) {
        Project draft = project;
        alter(draft);
        return Change("Edit", project, draft);
    };
}

Edit addMaterial(const std::string& name)
{
    return edit([=](Project& draft) { draft.put(Material{.name = name}); });
}

Store createFull(const std::string& location)
{
    return Store::create(location, edit([](Project& draft) { draft = everything(); }));
}

std::vector<std::string> sql(const std::string& location, const std::string& statement)
{
    std::vector<std::string> values;
    const auto connection = connectionTo(location);
    connection->transaction(
        Access::Write, [&] { connection->query(statement, [&](const Row& row) { values.push_back(row.text(0)); }); });
    return values;
}

} // namespace gantry
