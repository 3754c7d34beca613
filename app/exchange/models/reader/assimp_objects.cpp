#include "app/exchange/models/reader/assimp_objects.h"

#include "app/exchange/models/reader/assimp_materials.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

namespace gantry {
namespace {

struct SharedShape {
    std::optional<MeshPlacer> placer; ///< None with no triangles.
    bool hasLines = false;
};

class ShapeMaker {
public:
    ShapeMaker(ModelDraft& draft, const aiScene& scene, const FormatHabits& habits)
        : m_draft(draft), m_scene(scene), m_habits(habits), m_materials(draft, scene, habits)
    {
    }

    /// Joins the meshes into one shape, with a part for each material.
    SharedShape& shapeOf(const std::vector<unsigned>& meshes)
    {
        const auto [known, isNew] = m_shapes.try_emplace(meshes);
        if (isNew) {
            make(meshes, known->second);
        }
        return known->second;
    }

private:
    void make(const std::vector<unsigned>& meshes, SharedShape& result)
    {
        std::map<std::size_t, std::vector<unsigned>> byMaterial;
        std::size_t vertices = 0;
        bool textured = false;
        for (const unsigned index : meshes) {
            const aiMesh& mesh = *m_scene.mMeshes[index];
            const auto faces = std::span(mesh.mFaces, mesh.mNumFaces);
            const auto triangles = std::ranges::count(faces, 3U, &aiFace::mNumIndices);
            result.hasLines = result.hasLines || triangles < std::ssize(faces) || (faces.empty() && mesh.mNumVertices);
            if (triangles > 0) {
                const std::size_t material = m_materials.materialOf(mesh);
                byMaterial[material].push_back(index);
                vertices += mesh.mNumVertices;
                textured = textured || texturePointsOf(mesh, material) != nullptr;
            }
        }
        if (byMaterial.empty()) {
            return;
        }
        WrittenShape shape{.origin = originOf(meshes.front())};
        Welder welder(shape, vertices, textured);
        for (const auto& [material, parts] : byMaterial) {
            for (const unsigned index : parts) {
                addTriangles(index, material, shape, welder);
            }
            shape.endPart(material);
        }
        result.placer.emplace(std::move(shape));
    }

    void addTriangles(unsigned index, std::size_t material, WrittenShape& shape, Welder& welder) const
    {
        const aiMesh& mesh = *m_scene.mMeshes[index];
        const aiVector3D* points = texturePointsOf(mesh, material);
        const Vec3f offset(originOf(index) - shape.origin);
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices != 3) {
                continue;
            }
            Triangle& triangle = shape.triangles.emplace_back();
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const unsigned vertex = face.mIndices[corner];
                if (vertex >= mesh.mNumVertices) {
                    refuseAsDamaged("a face uses a vertex that is not there");
                }
                const aiVector3D& position = mesh.mVertices[vertex];
                triangle[corner] = welder.indexOf(Vec3f(position.x, position.y, position.z) + offset,
                                                  points ? Vec2f(points[vertex].x, points[vertex].y) : Vec2f(0));
            }
        }
    }

    const aiVector3D* texturePointsOf(const aiMesh& mesh, std::size_t material) const
    {
        return m_draft.isTextured(material) ? m_materials.texturePointsOf(mesh) : nullptr;
    }

    Vec3 originOf(unsigned mesh) const { return m_habits.meshOrigins.empty() ? Vec3(0) : m_habits.meshOrigins[mesh]; }

    ModelDraft& m_draft;
    const aiScene& m_scene;
    const FormatHabits& m_habits;
    AssimpMaterials m_materials;
    std::map<std::vector<unsigned>, SharedShape> m_shapes;
};

SourceObject objectFrom(const FileNode& node)
{
    SourceObject object{.name = node.name.empty() ? "Unnamed" : node.name, .properties = Properties(node.properties)};
    for (const char* key : {"UniqueId", "IfcGUID", "GlobalId", "guid"}) {
        object.guid = std::string(object.properties.find(key).value_or(object.guid));
    }
    if (object.properties.find("guid")) {
        object.properties = object.properties.with({.key = "guid"});
    }
    return object;
}

void gather(const aiNode& from, std::optional<std::size_t> parent, std::size_t depth, std::vector<FileNode>& nodes,
            const std::function<void(const aiNode&, FileNode&)>& describe)
{
    FileNode node{.parent = parent,
                  .matrix = glm::transpose(glm::make_mat4(&from.mTransformation.a1)),
                  .meshes = {from.mMeshes, from.mMeshes + from.mNumMeshes}};
    describe(from, node);
    depth += node.isAuxiliary ? 0 : 1;
    if (depth > deepestNesting) {
        refuseTooDeep(node.name);
    }
    const std::size_t index = nodes.size();
    nodes.push_back(std::move(node));
    for (const aiNode* child : std::span(from.mChildren, from.mNumChildren)) {
        gather(*child, index, depth, nodes, describe);
    }
}

} // namespace

void addNodes(ModelDraft& draft, const aiScene& scene, const std::vector<FileNode>& nodes, const FormatHabits& habits)
{
    struct Placed {
        glm::dmat4 toWorld;
        std::optional<std::size_t> object; ///< For an auxiliary node, that of its parent.
    };
    std::vector<bool> isParent(nodes.size());
    for (const FileNode& node : nodes) {
        if (node.parent) {
            isParent[*node.parent] = true;
        }
    }
    ShapeMaker shapes(draft, scene, habits);
    std::vector<Placed> placed;
    placed.reserve(nodes.size());
    for (const FileNode& node : nodes) {
        const Placed parent = node.parent ? placed[*node.parent] : Placed{draft.toWorld(), std::nullopt};
        const bool hasChildren = isParent[placed.size()];
        Placed& own = placed.emplace_back(Placed{parent.toWorld * node.matrix, parent.object});
        if (habits.narrowedMatrices && (hasChildren || !node.meshes.empty())) {
            draft.noteNarrowed(glm::length(glm::dmat3(parent.toWorld) * Vec3(node.matrix[3])));
        }
        if (node.isAuxiliary && node.meshes.empty()) {
            continue;
        }
        SourceObject object = objectFrom(node);
        object.parent = parent.object;
        SharedShape& shape = shapes.shapeOf(node.meshes);
        if (shape.hasLines) {
            draft.faults().add(shape.placer ? partlyLines : withoutFaces, object.name);
        } else if (!shape.placer && !hasChildren) {
            draft.faults().add(withoutShape, object.name);
        }
        own.object = shape.placer ? draft.addObject(std::move(object), *shape.placer, own.toWorld)
                                  : draft.addGroup(std::move(object));
    }
}

std::vector<FileNode> nodesOf(const aiScene& scene, const std::function<void(const aiNode&, FileNode&)>& describe)
{
    std::vector<FileNode> nodes;
    for (const aiNode* child : std::span(scene.mRootNode->mChildren, scene.mRootNode->mNumChildren)) {
        gather(*child, std::nullopt, 0, nodes, describe);
    }
    return nodes;
}

} // namespace gantry
