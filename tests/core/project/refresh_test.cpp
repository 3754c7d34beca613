#include "core/project/change.h"
#include "core/project/figure_tree.h"
#include "core/project/filter.h"
#include "core/project/integrity.h"
#include "core/project/model_import.h"
#include "core/project/model_placement.h"
#include "core/project/model_twins.h"
#include "core/project/object_edits.h"
#include "tests/support/dice.h"
#include "tests/support/errors.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <map>
#include <numeric>

namespace gantry {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Part {
    std::string name;
    Vec3 at{0};
    std::string guid;
    std::string group;
    Vec3 size{1};
    std::vector<Property> properties;
    Quat turn{1, 0, 0, 0};
};

/// Each box has a mesh of its own, as a reader may hand them over.
SourceModel modelOf(const std::vector<Part>& parts)
{
    SourceModel model{.materials = {{.name = "Steel"}}};
    std::map<std::string, std::size_t> groups;
    for (const Part& part : parts) {
        if (!part.group.empty() && groups.try_emplace(part.group, model.objects.size()).second) {
            model.objects.push_back({.name = part.group});
        }
        model.objects.push_back({.name = part.name,
                                 .guid = part.guid,
                                 .parent = part.group.empty() ? std::nullopt : std::optional(groups[part.group]),
                                 .mesh = model.meshes.size(),
                                 .materials = {0},
                                 .pose = {part.at, part.turn},
                                 .properties = Properties(part.properties)});
        model.meshes.push_back(std::make_shared<const Mesh>(boxMesh(part.size)));
    }
    return model;
}

template <typename Item>
void shuffle(std::vector<Item>& items, Dice& dice)
{
    for (std::size_t left = items.size(); left > 1; --left) {
        std::swap(items[left - 1], items[dice.below(left)]);
    }
}

/// As another exporter would write the same shapes.
SourceModel rewritten(SourceModel model, Dice& dice, double noiseMetres = 0)
{
    for (SharedMesh& shared : model.meshes) {
        Mesh mesh = *shared;
        shuffle(mesh.triangles, dice);
        for (Triangle& triangle : mesh.triangles) {
            std::ranges::rotate(triangle, triangle.begin() + static_cast<std::ptrdiff_t>(dice.below(3)));
        }
        for (Vec3f& vertex : mesh.vertices) {
            vertex += Vec3f(dice.within(noiseMetres));
        }
        shared = std::make_shared<const Mesh>(std::move(mesh));
    }
    return model;
}

class Refresh : public testing::Test {
protected:
    ModelImport import(const SourceModel& source, const std::string& name = "steel")
    {
        ModelImport result = importModel(project, {.name = name}, source);
        EXPECT_EQ(firstInconsistency(project), std::nullopt);
        Project again = project;
        EXPECT_THAT(importModel(again, {.name = name}, source).warnings, IsEmpty());
        EXPECT_TRUE(again == project) << "the same file again changed something";
        return result;
    }

    ModelImport import(const std::vector<Part>& parts, const std::string& name = "steel")
    {
        return import(modelOf(parts), name);
    }

    std::vector<ObjectId> ids(const std::string& filter) const { return selectObjects(project, filter); }

    const Object& only(const std::string& filter) const
    {
        EXPECT_EQ(ids(filter).size(), 1U) << filter;
        return project.at(ids(filter).at(0));
    }

    /// By the property "serial", which no pass but the one for exact duplicates looks at.
    std::map<std::string, ObjectId> idsBySerial() const
    {
        std::map<std::string, ObjectId> found;
        for (const ObjectId id : ids("")) {
            found[std::string(*project.at(id).properties.find("serial"))] = id;
        }
        return found;
    }

    Project project;
};

using Parts = std::vector<Part>;

TEST_F(Refresh, AWallWithANewGuidKeepsItsIdAndLinkAndAnotherModelMayReuseTheGuid)
{
    import(Parts{{"Wall", {0, 0, 0}, "old"}, {"Slab", {5, 0, 0}, "slab"}});
    const ObjectId wall = only("name=Wall").id;
    const LinkId link = project.put(Link{.object = wall, .task = project.put(Task{.code = "A"})});

    EXPECT_THAT(import(Parts{{"Wall", {0, 0, 0}, "new"}, {"Slab", {5, 0, 0}, "slab"}}).warnings,
                ElementsAre(AllOf(HasSubstr("'Wall' has a new GUID"), HasSubstr("guess"))));
    EXPECT_EQ(project.at(wall).guid, "new");
    EXPECT_THAT(project.at(wall).formerGuids, ElementsAre("old"));
    EXPECT_EQ(project.at(link).object, wall);

    import(Parts{{"Wall", {0, 0, 0}, "new"}}, "annex");
    EXPECT_EQ(ids("name=Wall").size(), 2U);
    EXPECT_EQ(only("name=Wall and model=steel").id, wall);
}

TEST_F(Refresh, AGuidOutranksANameWhichOutranksAPlace)
{
    import(
        Parts{{"A", {0, 0, 0}, "a"}, {"B", {5, 0, 0}, "b"}, {"C", {10, 0, 0}}, {"D", {15, 0, 0}}, {"E", {20, 0, 0}}});
    const ModelImport result = import(
        Parts{{"B", {5, 0, 0}, "a"}, {"A", {0, 0, 0}, "b"}, {"C", {15, 0, 0}}, {"D", {10, 0, 0}}, {"F", {20, 0, 0}}});

    EXPECT_EQ(project.at(ObjectId{1}).name, "B");
    EXPECT_EQ(project.at(ObjectId{3}).pose.position.x, 15);
    EXPECT_EQ(project.at(ObjectId{5}).name, "F");
    ASSERT_EQ(result.guesses.size(), 3U) << "C and D may have been renamed rather than moved";
    EXPECT_EQ(result.guesses[2].basis, MatchBasis::ShapeAndPlace);
}

TEST_F(Refresh, AGuidThatTheFileRepeatsIsSettledByNameAndPlace)
{
    import(Parts{{"Pipe", {0, 0, 0}, "x"}, {"Pipe", {5, 0, 0}, "x"}, {"Valve", {10, 0, 0}, "x"}});
    import(Parts{{"Valve", {30, 0, 0}, "x"}, {"Pump", {50, 0, 0}, "x"}, {"Pipe", {5, 0, 0}, "x"}});

    EXPECT_EQ(project.find(ObjectId{1}), nullptr);
    EXPECT_EQ(project.at(ObjectId{2}).pose.position.x, 5);
    EXPECT_EQ(project.at(ObjectId{3}).name, "Valve");
    EXPECT_EQ(only("name=Pump").id, ObjectId{4});
}

TEST_F(Refresh, WhereGuidsLastANewColumnFarOffIsNotTheOneThatWent)
{
    import(Parts{{"Column", {0, 0, 0}, "a"}, {"Column", {6, 0, 0}, "b"}, {"Column", {12, 0, 0}, "c"}});
    EXPECT_THAT(
        import(Parts{{"Column", {6, 0, 0}, "b"}, {"Column", {12, 0, 0}, "c"}, {"Column", {40, 0, 0}, "d"}}).guesses,
        IsEmpty());
    EXPECT_THAT(ids(""), ElementsAre(ObjectId{2}, ObjectId{3}, ObjectId{4}));
}

TEST_F(Refresh, LastWeeksGuidIsKnownAndFormerGuidsDoNotPileUp)
{
    project.put(Task{.code = "A", .objectGuids = {"week 3"}});
    for (int week = 1; week <= 30; ++week) {
        import(Parts{{"Wall", {0, 0, 0}, fmt::format("week {}", week)}});
    }
    EXPECT_THAT(project.at(ObjectId{1}).formerGuids, AllOf(testing::SizeIs(8), Contains("week 1"), Contains("week 3")));
    EXPECT_THAT(import(Parts{{"Pier", {9, 0, 0}, "week 29"}}).guesses, IsEmpty());
    EXPECT_EQ(project.at(ObjectId{1}).name, "Pier");
}

TEST_F(Refresh, TwoBracesThatCrossAreToldApartEvenWhenTheTurnIsBakedIn)
{
    const auto brace = [](double degrees) {
        return Part{.name = "Brace", .size = {6, 0.1, 0.1}, .turn = turnAboutZ(glm::radians(degrees))};
    };
    import(Parts{brace(45), brace(-45)});
    SourceModel baked = modelOf({brace(-45), brace(45)});
    for (SourceObject& object : baked.objects) {
        Mesh mesh = *baked.meshes[*object.mesh];
        for (Vec3f& vertex : mesh.vertices) {
            vertex = Vec3f(object.pose.rotation * Vec3(vertex));
        }
        baked.meshes[*object.mesh] = std::make_shared<const Mesh>(std::move(mesh));
        object.pose = {};
    }
    import(baked);
    const Vec3f end = project.meshOf(project.at(ObjectId{1})).vertices[7];
    EXPECT_GT(end.y, 2) << "the first brace rises to the north-east";
}

TEST_F(Refresh, ReorderedTrianglesChangeNothing)
{
    Dice dice(1);
    const SourceModel model = modelOf({{"Wall", {0, 0, 0}}, {"Wall", {3, 0, 0}}});
    import(model);
    const Project before = project;
    import(rewritten(model, dice));
    EXPECT_TRUE(project == before);
}

TEST_F(Refresh, NamesThatAnExporterNumbersAfreshAreDoubted)
{
    import(Parts{{.name = "Mesh1", .size = {1, 2, 3}},
                 {.name = "Mesh2", .at = {9, 0, 0}},
                 {.name = "Mesh3", .at = {0, 9, 0}, .size = {4, 1, 1}}});
    EXPECT_THAT(import(Parts{{.name = "Mesh1", .at = {9, 0, 0}}, {.name = "Mesh2", .at = {0, 9, 0}, .size = {4, 1, 1}}})
                    .warnings,
                Contains(HasSubstr("from name alone")));
}

TEST_F(Refresh, NamesNumberedAfreshAreDoubtedAmongEqualShapesToo)
{
    import(Parts{{"Pile1", {0, 0, 0}}, {"Pile2", {7, 0, 0}}, {"Pile3", {0, 11, 0}}, {"Pile4", {23, 5, 0}}});
    EXPECT_THAT(import(Parts{{"Pile1", {0, 0, 0}}, {"Pile2", {0, 11, 0}}, {"Pile3", {23, 5, 0}}}).warnings,
                Contains(HasSubstr("from name alone")));
}

TEST_F(Refresh, AnotherModelUnderTheSameNameIsWarnedOf)
{
    import(Parts{{"Wall", {0, 0, 0}}, {"Slab", {5, 0, 0}}});
    EXPECT_THAT(import(Parts{{.name = "Tank", .at = {70, 0, 0}, .size = {4, 4, 4}}}).warnings,
                ElementsAre(HasSubstr("has none of its 2 objects")));
}

TEST_F(Refresh, EditsOutlastItAndAllElseFollowsTheFile)
{
    import(Parts{
        {.name = "Pump", .guid = "p", .properties = {{"Area", "A"}, {"Trade", "Mech"}, {"Tag", "P1"}, {"Old", "1"}}},
        {"Tank", {9, 0, 0}, "t"}});
    editObjects(project, ids("name=Pump"),
                {.moveMetres = {0, 2, 0},
                 .turnRadians = glm::radians(90.0),
                 .properties = {{"name", "Spare"}, {"area", "B"}, {"trade", ""}, {"Mark", "7"}}});
    Object painted = project.at(ObjectId{1});
    painted.colour = Colour{255, 0, 0};
    project.put(painted);

    import(Parts{{.name = "Pump 1",
                  .at = {5, 0, 0},
                  .guid = "p",
                  .properties = {{"Area", "C"}, {"Trade", "Piping"}, {"Tag", "P2"}}},
                 {"Vessel", {9, 0, 0}, "t"}});
    const Object& pump = project.at(ObjectId{1});
    EXPECT_EQ(pump.name, "Spare");
    EXPECT_EQ(pump.colour, painted.colour);
    EXPECT_TRUE(pump.properties == Properties({{"area", "B"}, {"Mark", "7"}, {"Tag", "P2"}}));
    EXPECT_LT(glm::distance(pump.pose.toWorld({1, 0, 0}), Vec3(5, 3, 0)), 1e-9);
    EXPECT_EQ(project.at(ObjectId{2}).name, "Vessel");
}

TEST_F(Refresh, WhatWasDeletedStaysDeletedThoughItsGuidAndShapeChange)
{
    const auto site = [](const std::string& week, double height) {
        return Parts{{"Shed", {0, 0, 0}, week + "1", "Yard", {2, 2, height}},
                     {"Column", {6, 0, 0}, week + "2"},
                     {"Column", {12, 0, 0}, week + "3", "", {1, 1, height}},
                     {"Column", {18, 0, 0}, week + "4"}};
    };
    import(site("a", 3));
    removeObjects(project, ids("name=Shed or id=4"));

    EXPECT_EQ(import(site("a", 3)).stayDeleted, 2U);
    EXPECT_EQ(import(site("b", 3.5)).stayDeleted, 2U);
    EXPECT_THAT(ids(""), ElementsAre(ObjectId{3}, ObjectId{5}));
    EXPECT_EQ(project.objects().size(), 2U) << "the emptied group stays away too";

    import(Parts{{"Column", {6, 0, 0}}, {"Column", {18, 0, 0}}, {"Column", {60, 0, 0}}});
    EXPECT_EQ(ids("").size(), 3U) << "a new column far off is not taken for the deleted one";
    EXPECT_TRUE(project.table<DeletedObject>().empty());
}

TEST_F(Refresh, TheChildOfADeletedObjectIsStillKnownForSure)
{
    SourceModel model = modelOf({{"Skid", {0, 0, 0}, "", "Hall"}, {"Motor", {0, 0, 1}}});
    model.objects[2].parent = 1;
    import(model);
    removeObjects(project, ids("name=Skid"));
    const Project before = project;
    EXPECT_THAT(import(model).guesses, IsEmpty());
    EXPECT_TRUE(project == before);
}

TEST_F(Refresh, ARenamedGroupKeepsItsIdAndAnEmptiedOneStays)
{
    import(Parts{{"Beam", {0, 0, 0}, "", "Level 1"}, {"Beam", {0, 0, 3}, "", "Level 2"}});
    SourceModel next = modelOf({{"Beam", {0, 0, 0}, "", "Ground floor"}});
    next.objects.push_back({.name = "Level 2"});
    EXPECT_THAT(import(next).guesses, IsEmpty());
    EXPECT_EQ(project.at(ObjectId{1}).name, "Ground floor");
    EXPECT_EQ(project.at(ObjectId{3}).name, "Level 2");
    EXPECT_EQ(project.objects().size(), 3U);
}

TEST_F(Refresh, EqualPicturesAreStoredOnceAndGoWithTheirLastMaterial)
{
    const auto textured = [](const std::string& file, const std::string& bytes) {
        SourceModel model = modelOf({{"Wall"}});
        model.textures = {{.name = file, .picture = std::make_shared<const std::string>(bytes)}};
        model.materials[0].texture = {1};
        return model;
    };
    import(textured("brick.jpg", "red"), "north");
    import(textured("BRICK2.JPG", "red"), "south");
    EXPECT_EQ(project.table<Texture>().size(), 1U);

    import(textured("brick.jpg", "blue"), "north");
    EXPECT_EQ(*project.at(project.at(only("model=north").materials[0]).texture).picture, "blue");
    import(modelOf({{"Wall"}}), "south");
    EXPECT_EQ(project.table<Texture>().size(), 1U);
}

TEST_F(Refresh, WhatIsLostWithAnObjectIsWarnedOf)
{
    import(Parts{{"Car", {0, 0, 0}}, {"Vessel", {5, 0, 0}}, {"Slab", {9, 0, 0}}, {"Hoist", {20, 0, 0}}});
    project.put(Elevator{.name = "Lift", .objects = {{1}}, .stops = {0, 4}});
    project.put(Elevator{.name = "Goods", .objects = {{4}}, .stops = {0, 4}});
    project.put(Route{.task = project.put(Task{.code = "A"}), .objects = {{2}}});
    EXPECT_THAT(import(Parts{{"Slab", {9, 0, 0}}, {"Hoist", {20, 0, 4}}}).warnings,
                ElementsAre(HasSubstr("lost the route of 'Vessel' in task A"), HasSubstr("lost the elevator 'Lift'"),
                            HasSubstr("'Goods' is 4.000 m higher")));
}

TEST_F(Refresh, APlacementOutlastsItAndTakesElevatorsAndFindingsAlong)
{
    import(Parts{{"Car", {2, 0, 0}}, {"Shaft", {4, 0, 0}}});
    import(Parts{{"Tank", {4, 0, 0}}}, "yard");
    const Project unplaced = project;
    const ElevatorId lift = project.put(Elevator{.objects = {{1}}, .stops = {0, 4}});
    const ClashTestId test = project.put(ClashTest{.name = "All"});
    const FindingId inside = project.put(Finding{.test = test, .a = {1}, .b = {2}, .point = {3, 0, 0}});
    const FindingId across = project.put(Finding{.test = test, .a = {2}, .b = {3}, .point = {4, 0, 0}});
    placeModel(project, {1}, Placing{Vec3(100, 0, 10), 90}.appliedTo({}));

    import(Parts{{"Car", {2, 0, 0}}, {"Shaft", {4, 0, 0}}, {"Door", {6, 0, 0}}});
    EXPECT_LT(glm::distance(only("name=Car").pose.position, Vec3(100, 2, 10)), 1e-9);
    EXPECT_LT(glm::distance(only("name=Door").pose.position, Vec3(100, 6, 10)), 1e-9);
    EXPECT_EQ(turnDegreesOf(project.at(ModelId{1}).placement), 90);
    EXPECT_THAT(project.at(lift).stops, ElementsAre(10, 14));
    EXPECT_LT(glm::distance(project.at(inside).point, Vec3(100, 3, 10)), 1e-9);
    EXPECT_EQ(project.at(across).point, Vec3(4, 0, 0));

    placeModel(project, {1}, Placing{Vec3(0), 0}.appliedTo(project.at(ModelId{1}).placement));
    EXPECT_EQ(only("name=Car"), unplaced.at(ObjectId{1}));
    EXPECT_THAT(errorFrom([&] { placeModel(project, {1}, {Vec3(1e8)}); }), HasSubstr("100,000 km"));
}

/// Worked out apart from the product: the place of a point of the load, at that share of its route.
Vec3 onRoute(const Project& project, const Route& route, const Vec3& local, double at)
{
    Box bounds;
    for (const ObjectId id : route.objects) {
        bounds.add(boundsOf(project.meshOf(project.at(id)), project.at(id).pose));
    }
    const auto next = std::ranges::find_if(route.keys.begin() + 1, route.keys.end(),
                                           [&](const RouteKey& key) { return key.at >= at; });
    const RouteKey& last = *std::prev(next);
    const double part = (at - last.at) / (next->at - last.at);
    const auto about = [&](double RouteKey::* angle, const Vec3& axis) {
        return glm::angleAxis(glm::radians(std::lerp(last.*angle, (*next).*angle, part)), axis);
    };
    const Quat turn = about(&RouteKey::yawDegrees, {0, 0, 1}) * about(&RouteKey::pitchDegrees, {0, 1, 0}) *
                      about(&RouteKey::rollDegrees, {1, 0, 0});
    const Vec3 installed = project.at(route.objects[0]).pose.toWorld(local);
    return bounds.centre() + turn * (installed - bounds.centre()) + glm::mix(last.offset, next->offset, part);
}

TEST_F(Refresh, ARouteTurnsWithItsModelEvenWhileItUpendsTheLoad)
{
    import(Parts{{.name = "Vessel", .size = {3, 3, 10}}, {.name = "Nozzle", .at = {4, 0, 0}, .size = {5, 1, 1}}});
    const RouteId route = project.put(Route{.task = project.put(Task{.code = "A"}),
                                            .objects = {{1}, {2}},
                                            .keys = {{0, {-30, 0, 0}, 20, 90}, {0.5, {-10, 5, 20}, 70}, {1}}});
    for (const double degrees : {30.0, 90.0, 180.0, -135.0}) {
        Project turned = project;
        const Pose placement = Placing{Vec3(7, 8, 9), degrees}.appliedTo({});
        placeModel(turned, {1}, placement);
        for (int step = 0; step <= 97; ++step) {
            const Vec3 corner(1.5, 1.5, 5);
            EXPECT_LT(glm::distance(onRoute(turned, turned.at(route), corner, step / 97.0),
                                    placement.toWorld(onRoute(project, project.at(route), corner, step / 97.0))),
                      0.003)
                << degrees << "° at step " << step;
        }
    }
}

TEST_F(Refresh, AFileUnderANewNameIsKnownAsTheSameModelUnlessItIsPlacedElsewhere)
{
    const Parts steel{{"Column", {0, 0, 0}, "a"}, {"Column", {6, 0, 0}, "b"}, {"Beam", {3, 0, 4}, "c"}};
    import(steel);
    const SourceModel next = modelOf({{"Column", {0, 0, 0}, "d"}, {"Post", {6, 0, 0}, "e"}, {"Truss", {3, 0, 9}, "f"}});
    EXPECT_EQ(findTwin(project, next, {}).value_or(ModelTwin()).model, ModelId{1});
    EXPECT_FALSE(findTwin(project, next, Pose{{200, 0, 0}}));
    EXPECT_TRUE(findTwin(project, modelOf({{.name = "Beam", .at = {3000, 0, 4000}, .size = Vec3(1000)}}), {}))
        << "in mm";
    EXPECT_FALSE(
        findTwin(project, modelOf({{"Column", {50, 0, 0}}, {"Column", {56, 0, 0}}, {"Tank", {60, 0, 0}}}), {}));
}

/// A frame on a regular grid, with few names and shapes: the hardest case for telling objects apart.
Parts frame(Dice& dice, std::size_t count, bool hasGuids)
{
    Parts parts;
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t kind = dice.below(3);
        parts.push_back({.name = std::array{"Column", "Beam", "Plate"}[kind],
                         .at = Vec3(index % 7, index / 7 % 5, index / 35) * 6.0,
                         .guid = hasGuids ? fmt::format("guid {}", index) : "",
                         .group = fmt::format("Level {}", index / 35),
                         .size = std::array{Vec3(0.3, 0.3, 4), Vec3(5, 0.2, 0.4), Vec3(1, 1, 0.02)}[kind],
                         .properties = {{"serial", std::to_string(index)}}});
    }
    return parts;
}

TEST_F(Refresh, IdsSurviveWhateverAnExporterAndADesignerDoToOneTraitAtATime)
{
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        project = {};
        Parts parts = frame(dice, 20 + dice.below(100), seed % 3 != 0);
        import(parts);
        removeObjects(project, ids("serial=3"));
        editObjects(project, ids("serial=5"), {.moveMetres = {0, 0, 50}, .properties = {{"name", "Mine"}}});
        std::map<std::string, ObjectId> expected = idsBySerial();

        for (int week = 0; week < 3; ++week) {
            shuffle(parts, dice);
            if (parts.back().properties[0].value.size() > 1) {
                expected.erase(parts.back().properties[0].value);
                parts.pop_back();
            }
            for (Part& part : parts) {
                part.guid += seed % 3 == 2 ? "'" : "";
                switch (part.properties[0].value == "3" ? 99 : dice.below(12)) {
                case 0:
                    part.name += " no. " + part.properties[0].value;
                    break;
                case 1:
                    part.at += dice.within(0.4);
                    break;
                case 2:
                    part.size *= 1.2;
                    break;
                case 3:
                    part.group = "Rework " + part.properties[0].value;
                    break;
                default:
                    break;
                }
            }
            import(rewritten(modelOf(parts), dice, seed % 2 == 0 ? 0.0005 : 0));
            ASSERT_EQ(idsBySerial(), expected) << "in week " << week;
        }
        EXPECT_EQ(only("name=Mine").properties.find("serial"), "5");
    }
}

TEST_F(Refresh, IdsSurviveANewOriginNorthOrUnitThoughNamesRepeat)
{
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        project = {};
        Parts parts = frame(dice, 30 + dice.below(200), false);
        import(parts);
        const auto expected = idsBySerial();

        const double scale = seed % 3 == 2 ? (seed % 2 == 0 ? 0.001 : 3.28084) : 1;
        const Pose move{seed == 0 ? Vec3(6, 0, 0) : dice.within(seed % 2 == 0 ? 20 : 5e5),
                        seed % 3 == 1 ? dice.rotation() : Pose().rotation};
        for (Part& part : parts) {
            part.at = move.toWorld(part.at * scale);
            part.size *= scale;
            part.turn = move.rotation;
        }
        if (seed % 3 != 1) {
            shuffle(parts, dice);
        }
        const ModelImport result = import(parts);
        ASSERT_EQ(idsBySerial(), expected);
        EXPECT_THAT(result.warnings, ElementsAre(HasSubstr("the whole model")));
    }
}

TEST_F(Refresh, AnAssemblyThatMovesKeepsEachOfItsLikeParts)
{
    Dice dice(7);
    Parts parts = frame(dice, 100, false);
    for (int bolt = 0; bolt < 12; ++bolt) {
        parts.push_back({.name = "Bolt",
                         .at = {bolt * 0.2, -9, 0},
                         .size = Vec3(0.05),
                         .properties = {{"serial", fmt::format("b{}", bolt)}}});
    }
    import(parts);
    const auto expected = idsBySerial();
    for (Part& part : parts) {
        part.at.x += part.name == "Bolt" ? 17.1 : 0;
    }
    shuffle(parts, dice);
    EXPECT_EQ(import(parts).guesses.size(), 12U);
    EXPECT_EQ(idsBySerial(), expected);
}

TEST_F(Refresh, ExactDuplicatesKeepTheirOwnProperties)
{
    Dice dice(3);
    Parts parts;
    for (int copy = 0; copy < 20; ++copy) {
        parts.push_back({.name = "Copy", .properties = {{"serial", std::to_string(copy)}}});
    }
    import(parts);
    const Project before = project;
    shuffle(parts, dice);
    import(parts);
    EXPECT_TRUE(project == before);
}

TEST(NearestPairs, AreThoseThatTakingTheClosestPairEachTimeGives)
{
    Dice dice(11);
    for (int round = 0; round < 50; ++round) {
        std::array<std::vector<Figure>, 2> sides;
        for (std::vector<Figure>& side : sides) {
            side.resize(dice.below(80));
            std::ranges::generate(
                side, [&] { return Figure{{dice.between(0, 10), dice.between(0, 10), 0, dice.between(0, 1)}}; });
        }
        const double reach = dice.between(0.5, 8);
        std::vector<std::tuple<double, std::size_t, std::size_t>> all;
        for (std::size_t a = 0; a < sides[0].size(); ++a) {
            for (std::size_t b = 0; b < sides[1].size(); ++b) {
                all.emplace_back(distance(sides[0][a], sides[1][b]), a, b);
            }
        }
        std::ranges::sort(all);
        std::vector<std::pair<std::size_t, std::size_t>> expected;
        for (const auto& [metres, a, b] : all) {
            const auto shares = [a = a, b = b](const auto& pair) { return pair.first == a || pair.second == b; };
            if (metres < reach && std::ranges::none_of(expected, shares)) {
                expected.emplace_back(a, b);
            }
        }
        auto pairs = nearestPairs(sides[0], sides[1], [&](const Figure&) { return reach; });
        std::ranges::sort(pairs);
        std::ranges::sort(expected);
        ASSERT_EQ(pairs, expected);
    }
}

} // namespace
} // namespace gantry
