#include "app/exchange/models/reader/model_3ds.h"

#include "app/exchange/input_file.h"
#include "app/exchange/models/reader/assimp_scene.h"
#include "app/exchange/models/reader/outline_3ds.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/base/number_text.h"

#include <fmt/core.h>
#include <glm/gtc/matrix_transform.hpp>

#include <cmath>
#include <unordered_map>

namespace gantry {
namespace {

constexpr std::uint64_t largestFileMegabytes = 500;
constexpr std::size_t mostObjects = 1'000'000;
constexpr std::size_t deepestNesting = 1000;

constexpr std::string_view dummyNodeName = "$$$DUMMY";
constexpr std::string_view assimpDefaultMaterial = "%%%DEFAULT";

/// Each node's parent. Ids repeat in real files, so the nearest earlier node with the id wins, else the last one.
std::vector<std::optional<std::size_t>> parentsOf(const std::vector<Node3ds>& nodes)
{
    std::unordered_map<std::uint16_t, std::size_t> byId;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        byId[nodes[index].id] = index;
    }
    std::vector<std::optional<std::size_t>> parents(nodes.size());
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const auto found = nodes[index].parentId ? byId.find(*nodes[index].parentId) : byId.end();
        if (found != byId.end() && found->second != index) {
            parents[index] = found->second;
        }
        byId[nodes[index].id] = index;
    }
    return parents;
}

/// From a mesh's stored vertices to the space of its node. None if its matrix cannot be undone.
std::optional<glm::dmat4> toNodeFrom(const Mesh3ds& mesh, const Vec3& pivot)
{
    const double determinant = glm::determinant(mesh.matrix);
    if (!std::isnormal(determinant)) {
        return std::nullopt;
    }
    // 3D Studio mirrors a mesh by its matrix alone, and its node does not repeat that.
    const Vec3 mirror(determinant < 0 ? -1 : 1, 1, 1);
    return glm::scale(glm::translate(glm::dmat4(1), -pivot), mirror) * glm::inverse(mesh.matrix);
}

class ModelBuilder {
public:
    ModelBuilder(Outline3ds outline, const ReadOptions& options)
        : m_outline(std::move(outline)), m_encoding(options.encoding),
          m_toWorld(toWorldFrom(options.unit.value_or(LengthUnit::Metre), options.up.value_or(UpAxis::Z))),
          m_isPlaced(m_outline.meshes.size()), m_parents(parentsOf(m_outline.nodes)), m_nodes(m_outline.nodes.size())
    {
    }

    SourceModel build(const aiScene& scene)
    {
        takeShapes(scene);
        matchNodesToMeshes();
        for (std::size_t node = 0; node < m_nodes.size(); ++node) {
            addNode(node, 0);
        }
        for (std::size_t mesh = 0; mesh < m_outline.meshes.size(); ++mesh) {
            if (!m_isPlaced[mesh]) {
                addObject({.name = objectName(m_outline.meshes[mesh].name)}, mesh, m_toWorld);
            }
        }
        warnOf(m_withoutFaces, "with points but no faces, kept as empty groups");
        warnOf(m_withoutMesh, "whose shape is not in the file, kept as empty groups");
        warnOf(m_withoutAxes, "with no usable matrix, left where their vertices are stored");
        if (!m_badlyNamed.empty()) {
            m_model.warnings.push_back(fmt::format(
                "the name {}{} {}", quotedValue(m_badlyNamed.front()),
                m_badlyNamed.size() > 1 ? ", like " + counted(m_badlyNamed.size() - 1, "other") + "," : std::string(),
                badBytesAdvice(m_encoding)));
        }
        return std::move(m_model);
    }

private:
    struct NodeState {
        std::optional<std::size_t> mesh;
        std::size_t depth = 0;             ///< Zero until the node is added.
        std::optional<std::size_t> object; ///< For a camera or light, that of its parent.
        glm::dmat4 toWorld{1};
    };

    /// Assimp gives a mesh for each material of each of the file's meshes, in the file's order.
    void takeShapes(const aiScene& scene)
    {
        std::unordered_map<std::size_t, std::size_t> usedMaterials;
        std::span<const aiMesh* const> rest(scene.mMeshes, scene.mNumMeshes);
        for (const Mesh3ds& mesh : m_outline.meshes) {
            std::size_t parts = 0;
            std::size_t faces = 0;
            while (faces < mesh.faces && parts < rest.size()) {
                faces += rest[parts++]->mNumFaces;
            }
            if (faces != mesh.faces) {
                throw Error({.place = "object " + quotedValue(text(mesh.name)),
                             .cause = "its faces cannot all be read; export the model again"});
            }
            Shape shape = shapeFrom(rest.first(parts));
            rest = rest.subspan(parts);
            for (std::size_t& material : shape.materials) {
                const auto [entry, isNew] = usedMaterials.try_emplace(material, m_model.materials.size());
                if (isNew) {
                    addMaterial(materialFrom(*scene.mMaterials[material]));
                }
                material = entry->second;
            }
            m_placers.emplace_back(std::move(shape));
        }
    }

    void addMaterial(const Material& material)
    {
        m_model.materials.push_back(material.name == assimpDefaultMaterial
                                        ? Material{.name = "Default"}
                                        : Material{.name = text(material.name), .colour = material.colour});
    }

    /// Where meshes share a name, the nodes of that name take them in turn.
    void matchNodesToMeshes()
    {
        struct Namesakes {
            std::vector<std::size_t> meshes;
            std::size_t taken = 0;
        };
        std::unordered_map<std::string_view, Namesakes> byName;
        for (std::size_t mesh = 0; mesh < m_outline.meshes.size(); ++mesh) {
            byName[m_outline.meshes[mesh].name].meshes.push_back(mesh);
        }
        for (std::size_t node = 0; node < m_nodes.size(); ++node) {
            const auto found = byName.find(m_outline.nodes[node].name);
            if (m_outline.nodes[node].isObject && found != byName.end()) {
                auto& [meshes, taken] = found->second;
                m_nodes[node].mesh = meshes[taken++ % meshes.size()];
            }
        }
    }

    /// Adds its parents first. `waiting` counts the descendants that wait for this node.
    const NodeState& addNode(std::size_t index, std::size_t waiting)
    {
        const Node3ds& node = m_outline.nodes[index];
        NodeState& state = m_nodes[index];
        if (state.depth > 0) {
            return state;
        }
        const NodeState top{.toWorld = m_toWorld};
        const NodeState& parent =
            m_parents[index] && waiting < deepestNesting ? addNode(*m_parents[index], waiting + 1) : top;
        if (std::max(waiting, parent.depth) >= deepestNesting) {
            throw Error({.place = "object " + quotedValue(text(node.name)),
                         .cause = "is its own ancestor, or lies more than " + formatCount(deepestNesting) +
                                  " levels deep; export the model again"});
        }
        state.depth = parent.depth + 1;
        state.toWorld = parent.toWorld * node.matrix;
        state.object = node.isObject ? addNodeObject(node, state, parent.object) : parent.object;
        return state;
    }

    std::size_t addNodeObject(const Node3ds& node, const NodeState& state, std::optional<std::size_t> parent)
    {
        const bool isDummy = node.name == dummyNodeName;
        // 3ds Max gives an instance a name of its own. Other programs only number them, which would name nothing.
        const bool hasOwnName = isDummy || node.instance.find_first_not_of("0123456789") != std::string::npos;
        SourceObject object{.name = objectName(hasOwnName ? node.instance : node.name), .parent = parent};
        if (!state.mesh) {
            if (!isDummy) {
                m_withoutMesh.push_back(object.name);
            }
            m_model.objects.push_back(std::move(object));
            return m_model.objects.size() - 1;
        }
        if (!hasOwnName && !node.instance.empty()) {
            object.properties = Properties({{"instance", text(node.instance)}});
        }
        const Mesh3ds& mesh = m_outline.meshes[*state.mesh];
        const auto toNode = toNodeFrom(mesh, node.pivot);
        if (!toNode && mesh.faces > 0) {
            m_withoutAxes.push_back(object.name);
        }
        addObject(std::move(object), *state.mesh, toNode ? state.toWorld * *toNode : m_toWorld);
        return m_model.objects.size() - 1;
    }

    void addObject(SourceObject object, std::size_t mesh, const glm::dmat4& toWorld)
    {
        m_isPlaced[mesh] = true;
        if (m_outline.meshes[mesh].faces > 0) {
            m_placers[mesh].place(object, toWorld, m_model.meshes);
        } else if (m_outline.meshes[mesh].vertices > 0) {
            m_withoutFaces.push_back(object.name);
        }
        m_model.objects.push_back(std::move(object));
    }

    std::string text(const std::string& bytes)
    {
        std::string decoded = decodeText(bytes, m_encoding);
        if (hasBadBytes(decoded)) {
            m_badlyNamed.push_back(decoded);
        }
        return decoded;
    }

    std::string objectName(const std::string& bytes) { return bytes.empty() ? "Unnamed" : text(bytes); }

    void warnOf(const std::vector<std::string>& names, std::string_view fault)
    {
        constexpr std::size_t mostListed = 20;
        std::string list;
        for (std::size_t index = 0; index < std::min(names.size(), mostListed); ++index) {
            list += (index == 0 ? "" : ", ") + quotedValue(names[index]);
        }
        if (names.size() > mostListed) {
            list += " and " + formatCount(names.size() - mostListed) + " more";
        }
        if (!names.empty()) {
            m_model.warnings.push_back(fmt::format("objects {}: {}", fault, list));
        }
    }

    Outline3ds m_outline;
    std::string m_encoding;
    glm::dmat4 m_toWorld;
    std::vector<MeshPlacer> m_placers; ///< One for each mesh of the outline.
    std::vector<bool> m_isPlaced;
    std::vector<std::optional<std::size_t>> m_parents; ///< One for each node of the outline.
    std::vector<NodeState> m_nodes;
    std::vector<std::string> m_withoutFaces;
    std::vector<std::string> m_withoutMesh;
    std::vector<std::string> m_withoutAxes;
    std::vector<std::string> m_badlyNamed;
    SourceModel m_model;
};

} // namespace

SourceModel read3ds(const std::filesystem::path& file, const ReadOptions& options)
{
    std::string bytes = readFileWhole(file, largestFileMegabytes);
    Outline3ds outline = outline3ds(bytes, options.encoding);
    if (std::ranges::none_of(outline.meshes, [](const Mesh3ds& mesh) { return mesh.faces > 0; })) {
        throw Error({.cause = "holds no triangles; export the model again, with its objects as meshes"});
    }
    if (std::max(outline.meshes.size(), outline.nodes.size()) > mostObjects) {
        throw Error({.cause = "holds more than " + formatCount(mostObjects) + " objects; split it into several files"});
    }
    const std::size_t length = outline.length;
    const bool hasMore = bytes.find_first_not_of(std::string_view("\0\x1A\r\n ", 5), length) != std::string::npos;
    for (const std::size_t chunk : outline.chunksToHide) {
        // No chunk has this id, and readers skip what they do not know.
        bytes.replace(chunk, 2, "\xFF\xFF");
    }
    SourceModel model = ModelBuilder(std::move(outline), options).build(*readWithAssimp({bytes.data(), length}, "3ds"));
    if (hasMore) {
        model.warnings.push_back("the model ends at byte " + formatCount(length) + "; what follows was not read");
    }
    return model;
}

} // namespace gantry
