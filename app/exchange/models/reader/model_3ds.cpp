#include "app/exchange/models/reader/model_readers.h"
#include "app/exchange/models/reader/shapes_3ds.h"
#include "core/base/number_text.h"

#include <glm/gtc/matrix_transform.hpp>

#include <unordered_map>

namespace gantry {
namespace {

constexpr std::string_view dummyNodeName = "$$$DUMMY";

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

/// Makes an object of each node, and of each mesh that has none.
class Hierarchy3ds {
public:
    Hierarchy3ds(const Outline3ds& outline, ModelDraft& draft)
        : m_outline(outline), m_draft(draft), m_shapes(outline, draft), m_uses(outline.meshes.size()),
          m_placers(outline.meshes.size()), m_parents(parentsOf(outline.nodes)), m_nodes(outline.nodes.size())
    {
    }

    void addObjects()
    {
        matchNodesToMeshes();
        std::vector<std::size_t> unplaced;
        for (std::size_t mesh = 0; mesh < m_uses.size(); ++mesh) {
            if (m_uses[mesh] == 0) {
                unplaced.push_back(mesh);
                m_uses[mesh] = 1;
            }
        }
        for (std::size_t node = 0; node < m_nodes.size(); ++node) {
            addNode(node, 0);
        }
        for (const std::size_t mesh : unplaced) {
            addObject({.name = objectName(m_outline.meshes[mesh].name)}, mesh, m_draft.toWorld());
        }
    }

private:
    struct NodeState {
        std::optional<std::size_t> mesh;
        std::size_t depth = 0;             ///< Zero until the node is added.
        std::optional<std::size_t> object; ///< For a camera or light, that of its parent.
        glm::dmat4 toWorld{1};
    };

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
                ++m_uses[*m_nodes[node].mesh];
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
        const NodeState top{.toWorld = m_draft.toWorld()};
        const NodeState& parent =
            m_parents[index] && waiting < deepestNesting ? addNode(*m_parents[index], waiting + 1) : top;
        if (std::max(waiting, parent.depth) >= deepestNesting) {
            refuseTooDeep(objectName(node.name));
        }
        state.depth = parent.depth + 1;
        state.toWorld = parent.toWorld * node.matrix;
        if (state.mesh) {
            m_draft.noteNarrowed(glm::length(glm::dmat3(parent.toWorld) * Vec3(node.matrix[3])));
        }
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
                m_draft.faults().add(withoutShape, object.name);
            }
            return m_draft.addGroup(std::move(object));
        }
        if (!hasOwnName && !node.instance.empty()) {
            object.properties = Properties({{"instance", std::string(node.instance)}});
        }
        const Mesh3ds& mesh = m_outline.meshes[*state.mesh];
        const auto toNode = toNodeFrom(mesh, node.pivot);
        if (!toNode && !mesh.faces.empty()) {
            m_draft.faults().add("objects with no usable matrix, left where their vertices are stored", object.name);
        }
        return addObject(std::move(object), *state.mesh, toNode ? state.toWorld * *toNode : m_draft.toWorld());
    }

    std::size_t addObject(SourceObject object, std::size_t index, const glm::dmat4& toWorld)
    {
        const Mesh3ds& mesh = m_outline.meshes[index];
        if (mesh.faces.empty()) {
            if (!mesh.vertices.empty()) {
                m_draft.faults().add(withoutFaces, object.name);
            }
            return m_draft.addGroup(std::move(object));
        }
        std::unique_ptr<MeshPlacer>& placer = m_placers[index];
        if (!placer) {
            placer = std::make_unique<MeshPlacer>(m_shapes.shapeOf(mesh));
        }
        const std::size_t added = m_draft.addObject(std::move(object), *placer, toWorld);
        if (--m_uses[index] == 0) {
            placer.reset();
        }
        return added;
    }

    std::string objectName(std::string_view bytes) { return bytes.empty() ? "Unnamed" : m_draft.legacyText(bytes); }

    const Outline3ds& m_outline;
    ModelDraft& m_draft;
    Shapes3ds m_shapes;
    std::vector<std::size_t> m_uses; ///< For each mesh of the outline, those still to come.
    std::vector<std::unique_ptr<MeshPlacer>> m_placers;
    std::vector<std::optional<std::size_t>> m_parents; ///< For each node of the outline.
    std::vector<NodeState> m_nodes;
};

} // namespace

// The master scale is ignored, since exporters disagree on what it means.
void read3ds(const std::string& bytes, ModelDraft& draft)
{
    const Outline3ds outline = outline3ds(bytes);
    Hierarchy3ds(outline, draft).addObjects();
    if (bytes.find_first_not_of(std::string_view("\0\x1A\r\n ", 5), outline.length) != std::string::npos) {
        draft.warn("the model ends at byte " + formatCount(outline.length) + "; what follows was not read");
    }
}

} // namespace gantry
