#include "app/exchange/models/reader_process.h"
#include "tests/app/exchange/bytes_3ds.h"
#include "tests/app/models/read_models.h"

#include <gmock/gmock.h>
#include <lib3ds/file.h>
#include <lib3ds/matrix.h>
#include <lib3ds/mesh.h>
#include <lib3ds/node.h>
#include <lib3ds/vector.h>
#include <nlohmann/json.hpp>

#include <numbers>
#include <random>

namespace gantry {
namespace {

using namespace bytes3ds;
using namespace std::chrono_literals;
using namespace std::string_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr float quarterTurn = std::numbers::pi_v<float> / 2;

void addLib3dsBounds(Lib3dsFile* source, Lib3dsNode* first, std::vector<Box>& boxes)
{
    for (Lib3dsNode* node = first; node; node = node->next) {
        Lib3dsMesh* mesh = node->type == LIB3DS_OBJECT_NODE ? lib3ds_file_mesh_by_name(source, node->name) : nullptr;
        if (mesh && mesh->faces > 0) {
            Lib3dsMatrix toWorld;
            Lib3dsMatrix toLocal;
            lib3ds_matrix_copy(toWorld, node->matrix);
            const float* pivot = node->data.object.pivot;
            lib3ds_matrix_translate_xyz(toWorld, -pivot[0], -pivot[1], -pivot[2]);
            lib3ds_matrix_copy(toLocal, mesh->matrix);
            lib3ds_matrix_inv(toLocal);
            lib3ds_matrix_mult(toWorld, toLocal);
            Box& box = boxes.emplace_back();
            for (const Lib3dsFace& face : std::span(mesh->faceL, mesh->faces)) {
                for (const Lib3dsWord corner : face.points) {
                    Lib3dsVector placed;
                    lib3ds_vector_transform(placed, toWorld, mesh->pointL[corner].pos);
                    box.add(Vec3(placed[0], placed[1], placed[2]));
                }
            }
        }
        addLib3dsBounds(source, node->childs, boxes);
    }
}

/// Every mesh that lib3ds places has an object of its own with the same bounds.
void expectPlacedAsByLib3ds(const std::filesystem::path& path, double tolerance)
{
    const std::unique_ptr<Lib3dsFile, void (*)(Lib3dsFile*)> source(lib3ds_file_load(path.string().c_str()),
                                                                    lib3ds_file_free);
    ASSERT_TRUE(source);
    lib3ds_file_eval(source.get(), 0);
    std::vector<Box> expected;
    addLib3dsBounds(source.get(), source->nodes, expected);
    ASSERT_THAT(expected, testing::Not(IsEmpty()));
    const SourceModel model = readModel(path);
    for (const SourceObject& object : model.objects) {
        if (object.mesh) {
            const Box box = boundsOf(model, object);
            const auto match =
                std::ranges::find_if(expected, [&](const Box& other) { return distance(box, other) <= tolerance; });
            ASSERT_NE(match, expected.end()) << object.name;
            expected.erase(match);
        }
    }
    EXPECT_EQ(expected.size(), 0U);
}

TEST(RealModels, EveryFileHasItsExpectedObjectsTrianglesNamesAndBounds)
{
    SKIP_WITHOUT_SHARED_DATA();
    const auto boxFrom = [](const nlohmann::json& json) {
        const auto corner = [](const nlohmann::json& at) {
            return Vec3(at[0].get<double>(), at[1].get<double>(), at[2].get<double>());
        };
        return Box{corner(json["min"]), corner(json["max"])};
    };
    const auto all = nlohmann::json::parse(contentsOf(sharedData("expected.json")));
    int files = 0;
    for (const auto& [name, expected] : all.items()) {
        if (!name.starts_with("models/") || name.ends_with(".ifc")) {
            continue;
        }
        SCOPED_TRACE(name);
        ++files;
        const SourceModel model = readModel(sharedData(name));
        std::multimap<std::string, Box> byName;
        std::size_t triangles = 0;
        Box whole;
        for (const SourceObject& object : model.objects) {
            if (object.mesh) {
                whole.add(byName.emplace(object.name, boundsOf(model, object))->second);
                triangles += model.meshes[*object.mesh]->triangles.size();
            }
        }
        const Box bounds = boxFrom(expected["bounds"]);
        const double tolerance = 1e-5 * glm::length(bounds.size());
        EXPECT_EQ(byName.size(), expected["objects"].get<std::size_t>());
        EXPECT_EQ(triangles, expected["triangles"].get<std::size_t>());
        EXPECT_THAT(whole, spans(bounds.min, bounds.max, tolerance));
        for (const auto& object : expected["names"]) {
            EXPECT_TRUE(byName.contains(object.get<std::string>())) << object;
        }
        const auto single = expected.value("object_bounds", nlohmann::json::object());
        for (const auto& [object, box] : single.items()) {
            ASSERT_EQ(byName.count(object), 1U) << object;
            EXPECT_THAT(byName.find(object)->second, spans(boxFrom(box).min, boxFrom(box).max, tolerance)) << object;
        }
    }
    EXPECT_GE(files, 16);
}

TEST(Real3ds, EveryMirroredPivotedAndInstancedObjectLiesWhereLib3dsPutsIt)
{
    SKIP_WITHOUT_SHARED_DATA();
    for (const std::string name : {"hubble", "circuit-board", "aircraft-pivots", "cube-hierarchy", "cube-instances"}) {
        SCOPED_TRACE(name);
        expectPlacedAsByLib3ds(sharedData("models/" + name + ".3ds"), name == "hubble" ? 0.01 : 0.001);
    }
}

TEST(Real3ds, MirroredBoxesFaceOutward)
{
    SKIP_WITHOUT_SHARED_DATA();
    const SourceModel model = readModel(sharedData("models/hubble.3ds"));
    int boxes = 0;
    for (const SourceObject& object : model.objects) {
        if (object.mesh && model.meshes[*object.mesh]->triangles.size() == 12 &&
            model.meshes[*object.mesh]->vertices.size() == 8) {
            ++boxes;
            EXPECT_GT(volumeOf(*model.meshes[*object.mesh]), 0) << object.name;
        }
    }
    EXPECT_GT(boxes, 10);
}

TEST(Real3ds, InstancesShareTheirMeshes)
{
    SKIP_WITHOUT_SHARED_DATA();
    EXPECT_EQ(readModel(sharedData("models/cube-hierarchy.3ds")).meshes.size(), 1U);
}

TEST(Real3ds, SponzaFindsItsTexturesInAnotherLetterCaseAndHasSmoothingGroups)
{
    SKIP_WITHOUT_SHARED_DATA();
    const SourceModel model = readModel(sharedData("models/sponza/sponza.3ds"));

    EXPECT_EQ(model.textures.size(), 11U);
    EXPECT_FALSE(meshOf(model, "arcs 01").texturePoints.empty());
    EXPECT_TRUE(
        std::ranges::any_of(model.meshes, [](const SharedMesh& mesh) { return !mesh->smoothingGroups.empty(); }));
}

class Model3ds : public testing::Test {
protected:
    SourceModel read(const std::string& bytes, const ReadOptions& options = {}) const
    {
        return readModel(folder.write("plant.3ds", bytes), options);
    }

    std::string refusalOf(const std::string& bytes, const ReadOptions& options = {}) const
    {
        return errorFrom([&] { read(bytes, options); });
    }

    ScratchFolder folder;
};

TEST_F(Model3ds, AMeshWithItsOwnMatrixAPivotAndAParentHasTheBoundsThatLib3dsGives)
{
    // In its own axes the box is (0,0,0) to (2,1,3). Less the pivot, it is (-1,0,0) to (1,1,3).
    const std::string bytes =
        file({{.name = "Beam",
               .min = {9, 0, 0},
               .max = {10, 2, 3},
               .matrix = {{{0, 1, 0}, {-1, 0, 0}, {0, 0, 1}, {10, 0, 0}}}}},
             {{.id = 0, .name = "$$$DUMMY", .instance = "Frame", .position = {100, 0, 0}, .radians = -quarterTurn},
              {.id = 1, .name = "Beam", .parent = 0, .pivot = {1, 0, 0}, .position = {5, 0, 1}}});

    const SourceModel model = read(bytes);

    ASSERT_THAT(namesIn(model), ElementsAre("Frame", "Beam"));
    EXPECT_FALSE(model.objects[0].mesh);
    EXPECT_EQ(model.objects[1].parent, 0U);
    EXPECT_THAT(boundsOf(model, model.objects[1]), spans({99, 4, 1}, {100, 6, 4}));
    EXPECT_THAT(model.warnings, IsEmpty());
    expectPlacedAsByLib3ds(folder / "plant.3ds", 1e-4);
}

TEST_F(Model3ds, AnyHierarchyOfTurnedScaledAndMirroredMeshesMatchesLib3dsAndFacesOutward)
{
    for (unsigned seed = 0; seed < 10; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const auto between = [&](float low, float high) { return std::uniform_real_distribution(low, high)(random); };
        const auto vector = [&](float low, float high) {
            return Vec3f{between(low, high), between(low, high), between(low, high)};
        };
        const auto sign = [&] { return random() % 3 == 0 ? -1.0F : 1.0F; };
        std::vector<BoxMesh> meshes;
        std::vector<Node> nodes;
        for (int id = 0; id < 12; ++id) {
            if (id < 4) {
                const float turn = between(0, 6);
                const Vec3f x(std::cos(turn), std::sin(turn), 0);
                meshes.push_back(
                    {.name = "M" + std::to_string(id),
                     .min = vector(-2, -1),
                     .max = vector(1, 2),
                     .matrix = {{x * sign(), Vec3f(-x.y, x.x, 0) * between(0.5, 2), {0, 0, sign()}, vector(-5, 5)}}});
            }
            nodes.push_back({.id = id,
                             .name = "M" + std::to_string(id % 4),
                             .parent = static_cast<int>(random() % (id + 1U)) - 1,
                             .pivot = vector(-1, 1),
                             .position = vector(-9, 9),
                             .radians = between(-3, 3),
                             .axis = vector(-1, 1),
                             .scale = vector(0.5, 1.5) * Vec3f{sign(), sign(), sign()}});
        }
        for (const SharedMesh& mesh : read(file(meshes, nodes)).meshes) {
            EXPECT_GT(volumeOf(*mesh), 0);
        }
        expectPlacedAsByLib3ds(folder / "plant.3ds", 1e-3);
    }
}

TEST_F(Model3ds, InstancesShareAMeshWhereTheirScalesAgree)
{
    const SourceModel model =
        read(file({{.name = "Pump"}},
                  {{.id = 0, .name = "Pump"},
                   {.id = 1, .name = "Pump", .instance = "02", .pivot = {3, 0, 0}, .radians = 1, .axis = {1, 2, 3}},
                   {.id = 2, .name = "Pump", .instance = "Big pump", .scale = {2, 3, 4}},
                   {.id = 3, .name = "Pump", .radians = 2, .scale = {2, 3, 4}},
                   {.id = 4, .name = "Pump", .scale = {-1, 1, 1}}}));

    ASSERT_THAT(namesIn(model), ElementsAre("Pump", "Pump", "Big pump", "Pump", "Pump"));
    EXPECT_EQ(model.objects[1].properties.find("instance"), "02");
    EXPECT_EQ(model.meshes.size(), 3U);
    EXPECT_EQ(model.objects[0].mesh, model.objects[1].mesh);
    EXPECT_EQ(model.objects[2].mesh, model.objects[3].mesh);
    EXPECT_NEAR(volumeOf(*model.meshes[*model.objects[3].mesh]), 24, 1e-4);
    EXPECT_THAT(boundsOf(model, model.objects[4]), spans({-1, 0, 0}, {0, 1, 1}));
    EXPECT_EQ(model.meshes[0]->vertices.size(), 8U);
}

TEST_F(Model3ds, MeshesKeepTheirNamesWhenTheyRepeatOrTheKeyframerLeavesThemOut)
{
    const std::vector<BoxMesh> meshes{
        {.name = "Wall"}, {.name = "Wall", .max = {2, 2, 2}}, {.name = "Roof", .max = {3, 3, 3}}};
    EXPECT_THAT(namesIn(read(file(meshes))), ElementsAre("Wall", "Wall", "Roof"));

    const SourceModel model =
        read(file(meshes, {{.id = 0, .name = "Wall"}, {.id = 1, .name = "Wall", .position = {5, 0, 0}}}));

    ASSERT_THAT(namesIn(model), ElementsAre("Wall", "Wall", "Roof"));
    EXPECT_THAT(boundsOf(model, model.objects[0]), spans({0, 0, 0}, {1, 1, 1}));
    EXPECT_THAT(boundsOf(model, model.objects[1]), spans({5, 0, 0}, {7, 2, 2}));
    EXPECT_THAT(boundsOf(model, model.objects[2]), spans({0, 0, 0}, {3, 3, 3}));
}

TEST_F(Model3ds, AnEmptyMeshIsAGroupAndMayFollowItsChild)
{
    const SourceModel model =
        read(file({{.name = "Wall"}},
                  {{.id = 7, .name = "Wall", .parent = 3}, {.id = 3, .name = "Storey", .position = {0, 0, 4}}},
                  chunk(0x4000, "Storey\0"s + chunk(0x4100, ""))));

    ASSERT_THAT(namesIn(model), ElementsAre("Storey", "Wall"));
    EXPECT_FALSE(model.objects[0].mesh);
    EXPECT_EQ(model.objects[1].parent, 0U);
    EXPECT_THAT(boundsOf(model, model.objects[1]), spans({0, 0, 4}, {1, 1, 5}));
}

TEST_F(Model3ds, EachPartHasItsMaterialsNameColourAndOpacity)
{
    const std::string materials =
        material("Unused", "\1\2\3") + material("Glass", "\x10\x20\xF0", chunk(0xA050, chunk(0x0030, word(60)))) +
        material("Brick", "\0\0\0"s, chunk(0xA200, chunk(0xA300, "brick.jpg\0"s))) + material("Rubber", "\0\0\0"s);
    const std::string faces = faceMaterial("Glass", 0, 2) + faceMaterial("Brick", 2, 4) + faceMaterial("Rubber", 6, 1);

    const SourceModel model = read(file({{.name = "Hut", .inFaces = faces}}, {}, materials));

    EXPECT_THAT(model.meshes[0]->partEnds, ElementsAre(2, 6, 7, 12));
    EXPECT_THAT(model.objects[0].materials, ElementsAre(0, 1, 2, 3));
    EXPECT_THAT(model.materials,
                ElementsAre(Material{.name = "Glass", .colour = {0x10, 0x20, 0xF0, 102}}, Material{.name = "Brick"},
                            Material{.name = "Rubber", .colour = {0, 0, 0}}, Material{.name = "Default"}));
}

std::string eightTexturePoints()
{
    std::string points = word(8);
    for (int corner = 0; corner < 8; ++corner) {
        points += raw(static_cast<float>(corner & 1), static_cast<float>(corner >> 2));
    }
    return chunk(0x4140, points);
}

TEST_F(Model3ds, ATextureIsTiledAboutItsMiddleHidesTheColourAndTakesItsOpacityFromASecondPicture)
{
    folder.write("fence.tga", tgaOf({{10, 20, 30}, {40, 50, 60}}));
    folder.write("holes.tga", tgaOf({{255, 255, 255}, {0, 0, 0}}));
    const std::string maps = chunk(0xA200, chunk(0xA300, "FENCE.TGA\0"s) + chunk(0xA354, raw(3.0F))) +
                             chunk(0xA210, chunk(0xA300, "HOLES.TGA\0"s));

    const SourceModel model =
        read(file({{.name = "Fence", .inFaces = faceMaterial("Mesh", 0, 12), .inMesh = eightTexturePoints()}}, {},
                  material("Mesh", "\x80\x10\x10", maps)));

    EXPECT_THAT(model.warnings, IsEmpty());
    EXPECT_EQ(materialOf(model, "Fence").colour, (Colour{255, 255, 255}));
    EXPECT_THAT(pixelsOf(model, materialOf(model, "Fence")), ElementsAre(Colour{10, 20, 30}, Colour{40, 50, 60, 0}));
    EXPECT_EQ(texturePointAt(model, "Fence", {0, 0, 0}), Vec2f(-1, 0));
    EXPECT_EQ(texturePointAt(model, "Fence", {1, 0, 1}), Vec2f(2, 1));
}

TEST_F(Model3ds, SmoothingGroupsFollowTheirFacesIntoEachMaterialsPart)
{
    const auto groupsOf = [&](const std::string& groups) {
        const std::string faces = faceMaterial("Brick", 10, 2) + chunk(0x4150, groups);
        return read(file({{.name = "Hut", .inFaces = faces}}, {}, material("Brick", "abc"))).meshes[0]->smoothingGroups;
    };

    EXPECT_THAT(groupsOf(raw(1, 1, 2, 2, 4, 4, 0, 0, 8, 8, 16, 32)), ElementsAre(16, 32, 1, 1, 2, 2, 4, 4, 0, 0, 8, 8));
    EXPECT_THAT(groupsOf(std::string(48, '\0')), IsEmpty());
    EXPECT_THAT(groupsOf(raw(1, 1)), IsEmpty());
}

TEST_F(Model3ds, AnObjectWithACoordinateThatIsNoNumberIsListedAndTheRestIsRead)
{
    const SourceModel model =
        read(file({{.name = "Wall"}, {.name = "Roof", .max = {1, std::numeric_limits<float>::infinity(), 1}}}));

    EXPECT_THAT(boundsOf(model, "Wall"), spans(Vec3(0), Vec3(1)));
    EXPECT_FALSE(objectNamed(model, "Roof").mesh);
    EXPECT_THAT(model.warnings, ElementsAre(HasSubstr("not a number, left empty: 'Roof'")));
}

TEST_F(Model3ds, NeitherTheMasterScaleNorTooFewTextureCoordinatesChangeTheShape)
{
    const SourceModel model =
        read(file({{.name = "Slab", .max = {4, 2, 1}, .inMesh = chunk(0x4140, word(1) + raw(0.0F, 0.0F))}}, {},
                  chunk(0x0100, raw(39.37F))));

    EXPECT_THAT(boundsOf(model, model.objects[0]), spans({0, 0, 0}, {4, 2, 1}));
}

TEST_F(Model3ds, UnitAndUpAxisAreAppliedAndAnUnlikelySizeIsPointedOut)
{
    const std::string bytes =
        file({{.name = "Wall", .max = {4000, 3000, 200}}}, {{.name = "Wall", .position = {1000, 0, 0}}});

    const SourceModel model = read(bytes, {.unit = LengthUnit::Millimetre, .up = UpAxis::Y});

    EXPECT_THAT(boundsOf(model, model.objects[0]), spans({1, -0.2, 0}, {5, 0, 3}));
    EXPECT_THAT(model.warnings, IsEmpty());
    EXPECT_THAT(read(bytes).warnings,
                ElementsAre(AllOf(HasSubstr("plant.3ds"), HasSubstr("4000 x 3000 x 200 m"), HasSubstr("--unit mm"))));
    EXPECT_THAT(read(file({{.name = "Wall"}}), {.unit = LengthUnit::Millimetre}).warnings,
                ElementsAre(HasSubstr("--unit m")));
    const SourceModel inFeet = read(file({{.name = "Cube", .max = Vec3f(10)}}), {.unit = LengthUnit::Foot});
    EXPECT_THAT(boundsOf(inFeet, inFeet.objects[0]), spans(Vec3(0), Vec3(3.048)));
}

TEST_F(Model3ds, NamesInALegacyEncodingNeedTheFlag)
{
    const std::string bytes = file({{.name = "\xCF\xEB\xE8\xF2\xE0"}});

    EXPECT_THAT(namesIn(read(bytes, {.encoding = "windows-1251"})), ElementsAre("Плита"));
    EXPECT_THAT(read(bytes, {.encoding = "windows-1251"}).warnings, IsEmpty());
    EXPECT_THAT(read(bytes).warnings, ElementsAre(HasSubstr("--encoding")));
    EXPECT_THAT(refusalOf(bytes, {.encoding = "klingon"}), HasSubstr("--encoding 'klingon'"));
    EXPECT_THAT(namesIn(read(file({{.name = "Плита"}}))), ElementsAre("Плита"));
}

TEST_F(Model3ds, WhatCannotBePlacedProperlyIsListed)
{
    const SourceModel model =
        read(file({{.name = "Flat", .matrix = {}}}, {{.id = 0, .name = "Flat"}, {.id = 1, .name = "Lost"}}));

    EXPECT_THAT(boundsOf(model, model.objects[0]), spans({0, 0, 0}, {1, 1, 1}));
    EXPECT_THAT(model.warnings, ElementsAre(HasSubstr("'Flat'"), HasSubstr("'Lost'")));
}

TEST_F(Model3ds, ABadFileGetsOneMessageWithTheCause)
{
    constexpr float notANumber = std::numeric_limits<float>::quiet_NaN();
    const std::string sound = file({{.name = "Wall"}});
    std::string overlong = sound;
    overlong[19] = '\x7F';

    EXPECT_THAT(refusalOf(""), testing::EndsWith("plant.3ds: the file is empty"));
    EXPECT_THAT(refusalOf("id,name,start,finish\n"), HasSubstr("plant.3ds: is not a 3DS model"));
    EXPECT_THAT(refusalOf(sound.substr(0, 100)),
                HasSubstr("is cut short: it ends at byte 100 of " + std::to_string(sound.size())));
    EXPECT_THAT(refusalOf(overlong), HasSubstr("plant.3ds: byte 16: the file is damaged"));
    EXPECT_THAT(refusalOf(file({})), HasSubstr("holds no triangles"));
    EXPECT_THAT(refusalOf(file({{.name = "Wall", .vertices = 7}})),
                HasSubstr("'Wall' uses a vertex that is not there"));
    EXPECT_THAT(refusalOf(file({{.name = "Wall", .max = {1, notANumber, 1}}})),
                HasSubstr("a coordinate that is not a number, left empty: 'Wall'"));
    EXPECT_THAT(refusalOf(file({{.name = "Wall", .max = Vec3f(1e9F)}})), HasSubstr("object 'Wall': its position"));
    EXPECT_THAT(refusalOf(file({{.name = "Wall"}}, {{.name = "Wall", .scale = Vec3f(notANumber)}})),
                HasSubstr("a coordinate that is not a number, left empty: 'Wall'"));
    EXPECT_THAT(refusalOf(file({{.name = "Wall"}},
                               {{.id = 0, .name = "Wall", .parent = 1}, {.id = 1, .name = "Wall", .parent = 0}})),
                HasSubstr("is its own ancestor"));
}

TEST_F(Model3ds, ACutFileIsAlwaysRefusedAndFlippedBytesNeverCrashTheReader)
{
    const std::string sound = file({{.name = "Wall", .inFaces = faceMaterial("Brick", 0, 6)}, {.name = "Roof"}},
                                   {{.id = 0, .name = "Wall"}, {.id = 1, .name = "Roof", .parent = 0, .radians = 1}},
                                   material("Brick", "abc"));
    std::mt19937 random(2027);
    for (int trial = 0; trial < 20; ++trial) {
        EXPECT_THAT(refusalOf(sound.substr(0, 2 + random() % (sound.size() - 2))), HasSubstr("is cut short"));
    }
    for (int trial = 0; trial < 100; ++trial) {
        std::string damaged = sound;
        for (int flip = 0; flip <= trial % 3; ++flip) {
            damaged[random() % damaged.size()] = static_cast<char>(random());
        }
        try {
            const SourceModel model = read(damaged);
            for (const SourceObject& object : model.objects) {
                EXPECT_TRUE(!object.mesh || isPlausible(boundsOf(model, object).max)) << trial;
            }
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), AllOf(HasSubstr("plant.3ds: "), testing::Not(HasSubstr("crashed")))) << trial;
        }
    }
}

TEST_F(Model3ds, InstancesThatAddUpToTooManyTrianglesAreRefused)
{
    const std::string faces = chunk(0x4120, word(65535) + std::string(std::size_t{8} * 65535, '\0'));
    const std::string mesh = chunk(0x4000, "Heavy\0"s + chunk(0x4100, chunk(0x4110, word(1) + point({})) + faces));

    EXPECT_THAT(refusalOf(file({}, std::vector<Node>(16'000, {.name = "Heavy"}), mesh)),
                HasSubstr("more than 1,000,000,000 triangles"));
}

TEST_F(Model3ds, AFileThatNeedsTooMuchMemoryIsRefused)
{
#ifdef __SANITIZE_ADDRESS__
    GTEST_SKIP() << "the address sanitizer cannot run under a memory limit, so the reader sets none";
#endif
    const std::string faces = chunk(0x4120, word(65535) + std::string(std::size_t{8} * 65535, '\0'));
    const std::string mesh = chunk(0x4000, "Heavy\0"s + chunk(0x4100, chunk(0x4110, word(1) + point({})) + faces));
    const auto path = folder.write("plant.3ds", file({}, {}, mesh));
    ReaderProcess reader = ReaderProcess::forFileOfSize(0);
    reader.memoryBytes = 1'000'000;

    EXPECT_THAT(errorFrom([&] { reader.read("3ds", path, {}, {}); }),
                HasSubstr("more than the 1 MB of memory allowed"));
}

#ifndef _WIN32

class BrokenReader : public testing::Test {
protected:
    std::string failureOf(const std::string& script, std::chrono::milliseconds timeLimit, const Progress& progress = {})
    {
        const auto program = m_folder.write("reader", "#!/bin/sh\n" + script + "\n");
        std::filesystem::permissions(program, std::filesystem::perms::owner_all);
        return errorFrom([&] { ReaderProcess{program, 0, timeLimit}.read("3ds", "plant.3ds", {}, progress); });
    }

private:
    ScratchFolder m_folder;
};

TEST_F(BrokenReader, ACrashOrAnUnfinishedAnswerIsAnError)
{
    EXPECT_THAT(failureOf("kill -KILL $$", 1min), HasSubstr("the model reader crashed"));
    EXPECT_THAT(failureOf("printf Mabcdefghijklmnop", 1min), HasSubstr("the model reader crashed"));
}

TEST_F(BrokenReader, AHangEndsAtTheTimeLimit)
{
    EXPECT_THAT(failureOf("exec sleep 1000", 100ms), HasSubstr("reading was stopped"));
}

TEST_F(BrokenReader, CancellingDoesNotWaitForIt)
{
    std::stop_source stop;
    const Progress progress([&](std::string_view, double) { stop.request_stop(); }, stop.get_token());

    EXPECT_EQ(failureOf("exec sleep 1000", 1h, progress), "cancelled");
}

TEST_F(BrokenReader, AMissingProgramIsNamed)
{
    EXPECT_THAT(errorFrom([] { ReaderProcess{"/absent/gantry-reader"}.read("3ds", "plant.3ds", {}, {}); }),
                HasSubstr("/absent/gantry-reader does not start"));
}

#endif

} // namespace
} // namespace gantry
