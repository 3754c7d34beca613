#include "app/exchange/models/reader/outline_3ds.h"

#include "app/exchange/models/reader/chunks_3ds.h"
#include "app/exchange/models/reader/model_draft.h"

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

/// Files may give a colour twice, and the one for the screen counts.
void readColour(Chunk chunk, Colour& colour)
{
    while (auto child = chunk.nextChild()) {
        const ChunkId kind = child->id();
        const bool asFloats = kind == ChunkId::ColourFloats || kind == ChunkId::LinearColourFloats;
        if (asFloats || kind == ChunkId::ColourBytes || kind == ChunkId::LinearColourBytes) {
            for (std::uint8_t* channel : {&colour.red, &colour.green, &colour.blue}) {
                *channel = asFloats ? colourChannel(child->read<float>()) : child->read<std::uint8_t>();
            }
        }
        if (kind == ChunkId::ColourFloats || kind == ChunkId::ColourBytes) {
            return;
        }
    }
}

double readShare(Chunk chunk)
{
    while (auto child = chunk.nextChild()) {
        if (child->id() == ChunkId::Percentage) {
            return child->read<std::int16_t>() / 100.0;
        }
        if (child->id() == ChunkId::FloatPercentage) {
            // Exporters disagree on whether the whole is 1 or 100.
            const double value = child->read<float>();
            return value > 1 ? value / 100 : value;
        }
    }
    return 0;
}

Map3ds readMap(Chunk chunk)
{
    Map3ds map;
    while (auto child = chunk.nextChild()) {
        const ChunkId kind = child->id();
        if (kind == ChunkId::MapFile) {
            map.file = child->readName();
        } else if (kind == ChunkId::MapUScale || kind == ChunkId::MapVScale) {
            const auto scale = child->read<float>();
            map.scale[kind == ChunkId::MapUScale ? 0 : 1] = scale == 0 ? 1 : scale;
        } else if (kind == ChunkId::MapUOffset || kind == ChunkId::MapVOffset) {
            map.offset[kind == ChunkId::MapUOffset ? 0 : 1] = child->read<float>();
        } else if (kind == ChunkId::MapDegrees) {
            map.degrees = child->read<float>();
        }
    }
    return map;
}

Material3ds readMaterial(Chunk chunk)
{
    Material3ds material;
    while (auto child = chunk.nextChild()) {
        if (child->id() == ChunkId::MaterialName) {
            material.name = child->readName();
        } else if (child->id() == ChunkId::Diffuse) {
            readColour(*child, material.colour);
        } else if (child->id() == ChunkId::Transparency) {
            material.colour.opacity = colourChannel(1 - readShare(*child));
        } else if (child->id() == ChunkId::TextureMap) {
            material.colours = readMap(*child);
        } else if (child->id() == ChunkId::OpacityMap) {
            material.opacities = readMap(*child);
        }
    }
    return material;
}

/// A count, then that many items.
std::string_view readList(Chunk& chunk, std::size_t itemBytes)
{
    return chunk.readBytes(itemBytes * chunk.read<std::uint16_t>());
}

void readFaces(Chunk chunk, Mesh3ds& mesh)
{
    mesh.faces = readList(chunk, Mesh3ds::faceBytes);
    while (auto child = chunk.nextChild()) {
        if (child->id() == ChunkId::FaceMaterial) {
            mesh.materials.push_back({child->readName(), readList(*child, sizeof(std::uint16_t))});
        } else if (child->id() == ChunkId::Smoothing) {
            mesh.smoothingGroups = child->readBytes(child->bytesLeft());
        }
    }
}

Mesh3ds readMesh(Chunk chunk, std::string_view name)
{
    Mesh3ds mesh{.name = name, .offset = chunk.offset()};
    while (auto child = chunk.nextChild()) {
        if ((child->id() == ChunkId::Vertices && !mesh.vertices.empty()) ||
            (child->id() == ChunkId::Faces && !mesh.faces.empty())) {
            child->fail("an object has two lists of vertices or faces");
        }
        if (child->id() == ChunkId::Vertices) {
            mesh.vertices = readList(*child, Mesh3ds::vertexBytes);
        } else if (child->id() == ChunkId::Faces) {
            readFaces(*child, mesh);
        } else if (child->id() == ChunkId::TextureCoordinates) {
            mesh.texturePoints = readList(*child, Mesh3ds::texturePointBytes);
        } else if (child->id() == ChunkId::MeshMatrix) {
            for (int column = 0; column < 4; ++column) {
                mesh.matrix[column] = {child->readPoint(), column == 3 ? 1 : 0};
            }
        }
    }
    return mesh;
}

template <typename Item>
void addWithinLimit(std::vector<Item>& items, Item item)
{
    if (items.size() == mostObjects) {
        refuseTooManyObjects();
    }
    items.push_back(std::move(item));
}

void readEditor(Chunk editor, Outline3ds& outline)
{
    while (auto child = editor.nextChild()) {
        if (child->id() == ChunkId::Material) {
            addWithinLimit(outline.materials, readMaterial(*child));
        } else if (child->id() == ChunkId::Object) {
            const std::string_view name = child->readName();
            while (auto content = child->nextChild()) {
                if (content->id() == ChunkId::Mesh) {
                    addWithinLimit(outline.meshes, readMesh(*content, name));
                }
            }
        }
    }
}

void readKeyframer(Chunk keyframer, Outline3ds& outline)
{
    while (auto child = keyframer.nextChild()) {
        if (child->id() >= ChunkId::FirstNode && child->id() <= ChunkId::LastNode) {
            addWithinLimit(outline.nodes, readNode(*child, outline.nodes.size()));
        }
    }
}

} // namespace

Outline3ds outline3ds(std::string_view file)
{
    Chunk main = Chunk::outermost(file);
    Outline3ds outline{.length = main.bytesLeft() + 6};
    while (auto section = main.nextChild()) {
        if (section->id() == ChunkId::Editor) {
            readEditor(*section, outline);
        } else if (section->id() == ChunkId::Keyframer) {
            readKeyframer(*section, outline);
        }
    }
    return outline;
}

} // namespace gantry
