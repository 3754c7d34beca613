#include "app/exchange/models/model_3ds_writer.h"

#include "app/exchange/source_file.h"
#include "core/base/path_text.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"

#include <assimp/Importer.hpp>
#include <assimp/scene.h>
#include <gmock/gmock.h>
#include <lib3ds/file.h>
#include <lib3ds/mesh.h>
#include <lib3ds/node.h>
#include <lib3ds/vector.h>

#include <random>

namespace gantry {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// An object or group as a reader finds it.
struct Found {
    std::string name;
    std::string parent;
    std::size_t triangles = 0;
    Box bounds;
};

std::vector<Found> contentOf(const SourceModel& model)
{
    std::vector<Found> found;
    for (const SourceObject& object : model.objects) {
        found.push_back({object.name, object.parent ? model.objects[*object.parent].name : ""});
        if (object.mesh) {
            found.back().triangles = model.meshes[*object.mesh]->triangles.size();
            found.back().bounds = boundsOf(*model.meshes[*object.mesh], object.pose);
        }
    }
    return found;
}

SourceModel readWithGantry(const std::filesystem::path& file)
{
    return readSourceFile(file, {}).model.value();
}

void gather(Lib3dsFile* file, Lib3dsNode* first, const std::string& parent, std::vector<Found>& found)
{
    for (Lib3dsNode* node = first; node != nullptr; node = node->next) {
        const std::string instance = node->data.object.instance;
        Found one{instance.empty() ? node->name : instance, parent};
        if (const Lib3dsMesh* mesh = lib3ds_file_mesh_by_name(file, node->name)) {
            one.triangles = mesh->faces;
            for (Lib3dsPoint& point : std::span(mesh->pointL, mesh->points)) {
                Lib3dsVector placed;
                lib3ds_vector_transform(placed, node->matrix, point.pos);
                one.bounds.add(Vec3(placed[0], placed[1], placed[2]));
            }
        }
        found.push_back(one);
        gather(file, node->childs, one.name, found);
    }
}

std::vector<Found> readWithLib3ds(const std::filesystem::path& path)
{
    const std::unique_ptr<Lib3dsFile, void (*)(Lib3dsFile*)> file(lib3ds_file_load(pathText(path).c_str()),
                                                                  lib3ds_file_free);
    std::vector<Found> found;
    if (file) {
        lib3ds_file_eval(file.get(), 0);
        gather(file.get(), file->nodes, "", found);
    }
    return found;
}

void gather(const aiScene& scene, const aiNode& parent, const aiMatrix4x4& toWorld, std::vector<Found>& found)
{
    for (const aiNode* node : std::span(parent.mChildren, parent.mNumChildren)) {
        const aiMatrix4x4 matrix = toWorld * node->mTransformation;
        Found one{node->mName.C_Str()};
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
            const aiMesh& mesh = *scene.mMeshes[index];
            one.triangles += mesh.mNumFaces;
            for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mNumVertices)) {
                const aiVector3D placed = matrix * vertex;
                one.bounds.add(Vec3(placed.x, placed.y, placed.z));
            }
        }
        found.push_back(one);
        gather(scene, *node, matrix, found);
    }
}

/// Depth first. The root's own matrix, which turns Z up into Y up, is left out.
std::vector<Found> readWithAssimp(const std::filesystem::path& path)
{
    Assimp::Importer importer;
    std::vector<Found> found;
    if (const aiScene* scene = importer.ReadFile(pathText(path), 0)) {
        gather(*scene, *scene->mRootNode, {}, found);
    }
    return found;
}

void expectSameShape(const Found& read, const Found& written)
{
    EXPECT_EQ(read.triangles, written.triangles) << written.name;
    if (written.triangles > 0) {
        EXPECT_LT(glm::distance(read.bounds.min, written.bounds.min), 5e-4) << written.name;
        EXPECT_LT(glm::distance(read.bounds.max, written.bounds.max), 5e-4) << written.name;
    }
}

void expectSameObjects(std::vector<Found> read, std::vector<Found> written)
{
    std::ranges::sort(read, {}, &Found::name);
    std::ranges::sort(written, {}, &Found::name);
    ASSERT_EQ(read.size(), written.size());
    for (std::size_t index = 0; index < read.size(); ++index) {
        EXPECT_EQ(read[index].name, written[index].name);
        EXPECT_EQ(read[index].parent, written[index].parent);
        expectSameShape(read[index], written[index]);
    }
}

SourceModel modelOf(Mesh mesh, const std::vector<std::string>& names)
{
    SourceModel model{.meshes = {std::make_shared<const Mesh>(std::move(mesh))}, .materials = {{.name = "Steel"}}};
    for (const std::string& name : names) {
        model.objects.push_back({.name = name, .mesh = 0, .materials = {0}});
    }
    return model;
}

/// Groups and instances in any order, at any pose, with meshes as parents too.
SourceModel randomModel(std::mt19937& random)
{
    const auto within = [&](double reach) { return std::uniform_real_distribution(-reach, reach)(random); };
    SourceModel model{.materials = {{.name = "Steel"}, {.name = "Concrete"}}};
    for (int shape = 0; shape < 3; ++shape) {
        Mesh mesh = boxMesh({1 + shape, 2, 7});
        mesh.vertices[7] += Vec3f(1, 2, 3);
        model.meshes.push_back(std::make_shared<const Mesh>(std::move(mesh)));
    }
    for (std::size_t index = 0; index < 40; ++index) {
        SourceObject object{.name = "Object " + std::to_string(index)};
        object.pose.position = {within(20), within(20), within(20)};
        if (random() % 4 != 0) {
            object.pose.rotation = glm::normalize(Quat{within(1), within(1), within(1), within(1)});
        }
        if (index > 0 && random() % 5 != 0) {
            object.parent = random() % index;
        }
        if (index == 0 || random() % 3 != 0) {
            object.mesh = random() % model.meshes.size();
            object.materials = {random() % model.materials.size()};
        }
        model.objects.push_back(object);
    }
    return model;
}

void gatherDepthFirst(const std::vector<Found>& all, const std::string& parent, std::vector<Found>& ordered)
{
    for (const Found& one : all) {
        if (one.parent == parent) {
            ordered.push_back(one);
            gatherDepthFirst(all, one.name, ordered);
        }
    }
}

TEST(Model3dsWriter, AnyTreeOfInstancesReadsBackTheSameInGantryAssimpAndLib3ds)
{
    const ScratchFolder folder;
    for (unsigned seed = 1; seed <= 8; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        const SourceModel model = randomModel(random);
        writeModel3ds(folder / "model.3ds", model);

        expectSameObjects(contentOf(readWithGantry(folder / "model.3ds")), contentOf(model));
        expectSameObjects(readWithLib3ds(folder / "model.3ds"), contentOf(model));

        // Assimp numbers instances in place of naming them, so they are known by their place in the tree.
        std::vector<Found> expected;
        gatherDepthFirst(contentOf(model), "", expected);
        const std::vector<Found> read = readWithAssimp(folder / "model.3ds");
        ASSERT_EQ(read.size(), expected.size());
        for (std::size_t index = 0; index < read.size(); ++index) {
            expectSameShape(read[index], expected[index]);
        }
    }
}

TEST(Model3dsWriter, WritesASharedMeshOnce)
{
    const ScratchFolder folder;
    writeModel3ds(folder / "model.3ds", modelOf(boxMesh(Vec3(1)), {"A", "B", "C"}));

    EXPECT_EQ(readWithGantry(folder / "model.3ds").meshes.size(), 1U);
}

TEST(Model3dsWriter, KeepsEachPartsColourEvenWhereMaterialsShareAName)
{
    Mesh mesh = boxMesh(Vec3(1));
    mesh.partEnds = {4, 12};
    SourceModel model = modelOf(mesh, {"Window"});
    model.materials = {{.name = "Paint", .colour = {10, 20, 30}}, {.name = "PAINT", .colour = {40, 50, 60, 102}}};
    model.objects[0].materials = {0, 1};
    const ScratchFolder folder;
    writeModel3ds(folder / "model.3ds", model);

    const SourceModel read = readWithGantry(folder / "model.3ds");
    ASSERT_EQ(read.objects.at(0).materials.size(), 2U);
    EXPECT_THAT(read.meshes.at(0)->partEnds, ElementsAre(4, 12));
    EXPECT_EQ(read.materials.at(read.objects[0].materials[0]).colour, model.materials[0].colour);
    EXPECT_EQ(read.materials.at(read.objects[0].materials[1]).colour, model.materials[1].colour);
}

TEST(Model3dsWriter, MakesNamesDistinctAndCutsThemBetweenCharacters)
{
    const auto letters = [](int count) {
        std::string text;
        while (count-- > 0) {
            text += "Ж";
        }
        return text;
    };
    const ScratchFolder folder;
    writeModel3ds(folder / "model.3ds", modelOf(boxMesh(Vec3(1)), {"Wall", "Wall (2)", "wall", "", "$$$DUMMY",
                                                                   letters(40), letters(41), "101"}));

    std::vector<std::string> names;
    for (const SourceObject& object : readWithGantry(folder / "model.3ds").objects) {
        names.push_back(object.name);
    }
    EXPECT_THAT(names, ElementsAre("Wall", "Wall (2)", "wall (3)", "Unnamed", "$$$DUMMY (2)", letters(31),
                                   letters(29) + " (2)", "101"));
    EXPECT_EQ(readWithLib3ds(folder / "model.3ds").size(), names.size());
}

TEST(Model3dsWriter, SplitsAMeshWithTooManyVerticesOrTriangles)
{
    for (const std::uint32_t freshVertices : {1U, 3U}) {
        constexpr std::uint32_t triangles = 70'000;
        Mesh mesh{.partEnds = {triangles}};
        for (std::uint32_t vertex = 0; vertex < triangles * freshVertices + 2; ++vertex) {
            mesh.vertices.emplace_back(vertex % 251, vertex % 241, vertex % 239);
        }
        for (std::uint32_t face = 0; face < triangles; ++face) {
            const std::uint32_t first = freshVertices == 1 ? face % 50'000 : 3 * face;
            mesh.triangles.push_back({first, first + 1, first + 2});
        }
        const ScratchFolder folder;
        writeModel3ds(folder / "model.3ds", modelOf(mesh, {"Terrain"}));

        for (const auto& read :
             {readWithLib3ds(folder / "model.3ds"), contentOf(readWithGantry(folder / "model.3ds"))}) {
            Found whole;
            for (const Found& piece : read) {
                EXPECT_EQ(piece.parent, piece.triangles > 0 ? "Terrain" : "");
                whole.triangles += piece.triangles;
                whole.bounds.add(piece.bounds);
            }
            expectSameShape(whole, {.triangles = triangles, .bounds = {Vec3(0), {250, 240, 238}}});
        }
        Found inAssimp;
        for (const Found& piece : readWithAssimp(folder / "model.3ds")) {
            inAssimp.triangles += piece.triangles;
            inAssimp.bounds.add(piece.bounds);
        }
        expectSameShape(inAssimp, {.triangles = triangles, .bounds = {Vec3(0), {250, 240, 238}}});
    }
}

TEST(Model3dsWriter, AnObjectUnderAFarGroupKeepsItsPlaceToATenthOfAMillimetre)
{
    SourceModel model = modelOf(boxMesh(Vec3(1)), {"Site", "Column"});
    model.objects[0] = {.name = "Site", .pose = {{300'000.123, 6'000'000.456, 0}}};
    model.objects[1].parent = 0;
    model.objects[1].pose.position = {300'012.345, 6'000'067.891, 2};
    const ScratchFolder folder;
    writeModel3ds(folder / "model.3ds", model);

    EXPECT_LT(glm::distance(contentOf(readWithGantry(folder / "model.3ds")).at(1).bounds.centre(),
                            model.objects[1].pose.position),
              1e-4);
}

TEST(Model3dsWriter, MoreObjectsThanItsTreeHoldsAreWrittenWhereTheyStand)
{
    const ScratchFolder folder;
    SourceModel crowd = modelOf(boxMesh(Vec3(1)), std::vector<std::string>(32'768, "Bolt"));
    crowd.objects.back().pose = {{5, 6, 7}, turnAboutZ(1)};

    EXPECT_THAT(writeModel3ds(folder / "model.3ds", crowd), ElementsAre(HasSubstr("no groups or instances")));

    const std::vector<Found> read = contentOf(readWithGantry(folder / "model.3ds"));
    ASSERT_EQ(read.size(), crowd.objects.size());
    EXPECT_EQ(read.back().name, "Bolt (32768)");
    expectSameShape(read.back(), contentOf(crowd).back());
}

TEST(Model3dsWriter, RefusesAnEmptyModelAndLeavesTheOldFile)
{
    const ScratchFolder folder;
    const auto file = folder.write("model.3ds", "old");

    EXPECT_THAT(errorFrom([&] { writeModel3ds(file, {}); }), HasSubstr("model.3ds: there is nothing to write"));
    EXPECT_EQ(contentsOf(file), "old");
}

} // namespace
} // namespace gantry
