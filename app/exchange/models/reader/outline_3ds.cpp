#include "app/exchange/models/reader/outline_3ds.h"

#include "app/exchange/models/reader/chunks_3ds.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"

#include <glm/gtc/matrix_transform.hpp>

#include <bit>
#include <cmath>

namespace gantry {
namespace {

/// Moves to the value of a track's first key. False if it has no keys.
bool seekFirstKey(Chunk& track)
{
    track.skip(10);
    if (track.read<std::uint32_t>() == 0) {
        return false;
    }
    track.skip(sizeof(std::int32_t));
    const unsigned splineTerms = track.read<std::uint16_t>() & 0x1FU;
    track.skip(sizeof(float) * static_cast<std::size_t>(std::popcount(splineTerms)));
    return true;
}

glm::dmat4 readRotation(Chunk& track)
{
    const double clockwiseRadians = track.read<float>();
    const Vec3 axis = track.readPoint();
    return axis == Vec3(0) ? glm::dmat4(1) : glm::rotate(glm::dmat4(1), -clockwiseRadians, axis);
}

/// A node that states no id is known by its position among the nodes.
Node3ds readNode(Chunk chunk, std::size_t position)
{
    constexpr std::uint16_t noParent = 0xFFFF;
    Node3ds node{.isObject = chunk.id() == ChunkId::ObjectNode, .id = static_cast<std::uint16_t>(position)};
    Vec3 offset(0);
    glm::dmat4 rotation(1);
    Vec3 scale(1);
    while (auto child = chunk.nextChild()) {
        if (child->id() == ChunkId::NodeId) {
            node.id = child->read<std::uint16_t>();
        } else if (child->id() == ChunkId::NodeHeader) {
            node.name = child->readName();
            child->skip(4);
            const auto parent = child->read<std::uint16_t>();
            node.parentId = parent == noParent ? std::nullopt : std::optional(parent);
        } else if (child->id() == ChunkId::InstanceName) {
            node.instance = child->readName();
        } else if (child->id() == ChunkId::Pivot) {
            node.pivot = child->readPoint();
        } else if (child->id() == ChunkId::PositionTrack && seekFirstKey(*child)) {
            offset = child->readPoint();
        } else if (child->id() == ChunkId::RotationTrack && seekFirstKey(*child)) {
            rotation = readRotation(*child);
        } else if (child->id() == ChunkId::ScaleTrack && seekFirstKey(*child)) {
            scale = child->readPoint();
        }
    }
    node.matrix = glm::scale(glm::translate(glm::dmat4(1), offset) * rotation, scale);
    return node;
}

class Outliner {
public:
    explicit Outliner(std::string encoding) : m_encoding(std::move(encoding)) {}

    Outline3ds read(Chunk main)
    {
        m_outline.length = main.bytesLeft() + 6;
        while (auto section = main.nextChild()) {
            if (section->id() == ChunkId::Editor) {
                readEditor(*section);
            } else if (section->id() == ChunkId::Keyframer) {
                readKeyframer(*section);
            }
        }
        return std::move(m_outline);
    }

private:
    void hide(const Chunk& chunk) { m_outline.chunksToHide.push_back(chunk.offset()); }

    void readEditor(Chunk editor)
    {
        while (auto child = editor.nextChild()) {
            if (child->id() == ChunkId::Object) {
                readObject(*child);
            } else if (child->id() == ChunkId::Material) {
                while (child->nextChild()) {
                    // Stepping over the parts checks their lengths.
                }
            } else {
                hide(*child);
            }
        }
    }

    void readObject(Chunk object)
    {
        const std::string_view name = object.readName();
        while (auto child = object.nextChild()) {
            if (child->id() != ChunkId::Mesh) {
                hide(*child);
                continue;
            }
            m_outline.meshes.push_back(readMesh(*child, name));
        }
    }

    Mesh3ds readMesh(Chunk chunk, std::string_view name)
    {
        Mesh3ds mesh{.name = std::string(name)};
        std::size_t verticesNeeded = 0;
        std::vector<Chunk> textureCoordinates;
        while (auto child = chunk.nextChild()) {
            if ((child->id() == ChunkId::Vertices && mesh.vertices > 0) ||
                (child->id() == ChunkId::Faces && mesh.faces > 0)) {
                child->fail(describe(mesh) + " has two lists of vertices or faces");
            }
            if (child->id() == ChunkId::Vertices) {
                checkVertices(*child, mesh);
            } else if (child->id() == ChunkId::Faces) {
                verticesNeeded = checkFaces(*child, mesh);
            } else if (child->id() == ChunkId::TextureCoordinates) {
                textureCoordinates.push_back(*child);
            } else if (child->id() == ChunkId::MeshMatrix) {
                for (int column = 0; column < 4; ++column) {
                    mesh.matrix[column] = {child->readPoint(), column == 3 ? 1 : 0};
                }
            }
        }
        if (verticesNeeded > mesh.vertices) {
            chunk.fail("a face of " + describe(mesh) + " uses a vertex that is not there");
        }
        // Where this list is too short, Assimp moves the faces' corners to other vertices.
        for (Chunk& list : textureCoordinates) {
            if (list.read<std::uint16_t>() < mesh.vertices) {
                hide(list);
            }
        }
        return mesh;
    }

    void checkVertices(Chunk list, Mesh3ds& mesh) const
    {
        // Still plausible in the smallest unit. The placed object is checked again, in metres.
        constexpr double metresPerSmallestUnit = 0.001;
        mesh.vertices = list.read<std::uint16_t>();
        for (std::size_t vertex = 0; vertex < mesh.vertices; ++vertex) {
            if (!isPlausible(list.readPoint() * metresPerSmallestUnit)) {
                list.fail(describe(mesh) + " has a coordinate that is not a number, or is absurdly large");
            }
        }
    }

    /// Returns how many vertices the faces need.
    std::size_t checkFaces(Chunk list, Mesh3ds& mesh)
    {
        std::size_t verticesNeeded = 0;
        mesh.faces = list.read<std::uint16_t>();
        for (std::size_t face = 0; face < mesh.faces; ++face) {
            for (int corner = 0; corner < 3; ++corner) {
                verticesNeeded = std::max<std::size_t>(verticesNeeded, list.read<std::uint16_t>() + 1U);
            }
            list.skip(2);
        }
        while (auto child = list.nextChild()) {
            if (child->id() == ChunkId::FaceMaterial) {
                child->readName();
                child->skip(sizeof(std::uint16_t) * child->read<std::uint16_t>());
            } else if (child->id() == ChunkId::Smoothing && child->bytesLeft() / 4 > mesh.faces) {
                hide(*child);
            }
        }
        return verticesNeeded;
    }

    void readKeyframer(Chunk keyframer)
    {
        hide(keyframer);
        while (auto child = keyframer.nextChild()) {
            if (child->id() >= ChunkId::FirstNode && child->id() <= ChunkId::LastNode) {
                m_outline.nodes.push_back(readNode(*child, m_outline.nodes.size()));
            }
        }
    }

    std::string describe(const Mesh3ds& mesh) const
    {
        return "object " + quotedValue(decodeText(mesh.name, m_encoding));
    }

    std::string m_encoding;
    Outline3ds m_outline;
};

} // namespace

Outline3ds outline3ds(std::string_view file, const std::string& encoding)
{
    return Outliner(encoding).read(Chunk::outermost(file));
}

} // namespace gantry
