#include "app/exchange/models/model_3ds_writer.h"

#include "app/exchange/models/chunk_stream_3ds.h"
#include "app/exchange/models/distinct_names.h"
#include "app/exchange/models/texture_files.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace gantry {
namespace {

constexpr std::size_t mostPerMesh = 65535;
constexpr std::size_t mostNodes = 32767; ///< Readers take a node's number as signed.
constexpr std::size_t mostNameBytes = 63;
constexpr std::size_t noParent = 0xFFFF;
constexpr std::string_view groupMarker = "$$$DUMMY";

/// As much of a mesh as the format holds under one name.
struct Piece {
    std::string name; ///< That of the first node to use it.
    std::vector<Vec3f> vertices;
    std::vector<Vec2f> texturePoints;
    std::vector<Triangle> triangles;
    std::vector<std::uint32_t> smoothingGroups;
    std::map<std::size_t, std::vector<std::size_t>> facesOfMaterial;
};

std::vector<Piece> piecesOf(const Mesh& mesh, std::span<const std::size_t> materials)
{
    std::vector<Piece> pieces(1);
    struct Renumbered {
        std::size_t piece = 0; ///< Counted from 1.
        std::uint32_t vertex = 0;
    };
    std::vector<Renumbered> renumbered(mesh.vertices.size());
    const auto isFresh = [&](std::uint32_t corner) { return renumbered[corner].piece != pieces.size(); };
    std::size_t part = 0;
    for (std::size_t face = 0; face < mesh.triangles.size(); ++face) {
        Triangle triangle = mesh.triangles[face];
        const auto fresh = static_cast<std::size_t>(std::ranges::count_if(triangle, isFresh));
        if (pieces.back().triangles.size() == mostPerMesh || pieces.back().vertices.size() + fresh > mostPerMesh) {
            pieces.emplace_back();
        }
        Piece& piece = pieces.back();
        for (std::uint32_t& corner : triangle) {
            if (isFresh(corner)) {
                renumbered[corner] = {pieces.size(), static_cast<std::uint32_t>(piece.vertices.size())};
                piece.vertices.push_back(mesh.vertices[corner]);
                if (!mesh.texturePoints.empty()) {
                    piece.texturePoints.push_back(mesh.texturePoints[corner]);
                }
            }
            corner = renumbered[corner].vertex;
        }
        if (!mesh.smoothingGroups.empty()) {
            piece.smoothingGroups.push_back(mesh.smoothingGroups[face]);
        }
        while (part < mesh.partEnds.size() && face >= mesh.partEnds[part]) {
            ++part;
        }
        if (part < materials.size()) {
            piece.facesOfMaterial[materials[part]].push_back(piece.triangles.size());
        }
        piece.triangles.push_back(triangle);
    }
    return pieces;
}

struct Node {
    std::string name;
    std::size_t parent = noParent;
    const Piece* piece = nullptr; ///< None for a group.
    Pose inParent;
};

/// The model in the format's own terms.
struct Layout {
    std::vector<std::string> materialNames;
    /// Materials belong to a 3DS mesh, so one shape in two colours is written twice.
    /// So is the shape of an object named only by digits, since readers take such an instance name for a counter.
    std::map<std::tuple<std::size_t, std::vector<std::size_t>, std::string>, std::vector<Piece>> pieces;
    /// Depth first: Assimp works out the tree from the order.
    std::vector<Node> nodes;
};

std::vector<std::size_t> depthFirstOrder(const SourceModel& model)
{
    std::vector<std::vector<std::size_t>> children(model.objects.size());
    std::vector<std::size_t> waiting;
    for (std::size_t index = model.objects.size(); index-- > 0;) {
        const auto& parent = model.objects[index].parent;
        (parent ? children[*parent] : waiting).push_back(index);
    }
    std::vector<std::size_t> order;
    while (!waiting.empty()) {
        order.push_back(waiting.back());
        waiting.pop_back();
        waiting.insert(waiting.end(), children[order.back()].begin(), children[order.back()].end());
    }
    return order;
}

Layout layOut(const SourceModel& model)
{
    Layout layout;
    DistinctNames materialNames(mostNameBytes);
    for (const Material& material : model.materials) {
        layout.materialNames.push_back(materialNames.take(material.name));
    }

    DistinctNames names(mostNameBytes);
    names.take(std::string(groupMarker));
    const auto addNode = [&](const std::string& name, std::size_t parent, Piece* piece, const Pose& inParent) {
        layout.nodes.push_back({names.take(name), parent, piece, inParent});
        if (piece != nullptr && piece->name.empty()) {
            piece->name = layout.nodes.back().name;
        }
    };
    std::vector<std::size_t> nodeOf(model.objects.size());
    // Each child is placed from where its parent will be read, so that the parent's rounding does not move it.
    std::vector<Pose> asRead(model.objects.size());
    for (const std::size_t index : depthFirstOrder(model)) {
        const SourceObject& object = model.objects[index];
        const Pose frame = object.parent ? asRead[*object.parent] : Pose();
        const Pose inParent{Vec3(Vec3f(frame.toLocal(object.pose.position))),
                            glm::conjugate(frame.rotation) * object.pose.rotation};
        asRead[index] = frame * inParent;
        nodeOf[index] = layout.nodes.size();

        std::span<Piece> pieces;
        if (object.mesh) {
            const bool isNumber = object.name.find_first_not_of("0123456789") == std::string::npos;
            std::vector<Piece>& known = layout.pieces[{*object.mesh, object.materials, isNumber ? object.name : ""}];
            if (known.empty()) {
                known = piecesOf(*model.meshes[*object.mesh], object.materials);
            }
            pieces = known;
        }
        addNode(object.name, object.parent ? nodeOf[*object.parent] : noParent,
                pieces.size() == 1 ? pieces.data() : nullptr, inParent);
        for (std::size_t piece = 0; pieces.size() > 1 && piece < pieces.size(); ++piece) {
            addNode(fmt::format("{} part {}", object.name, piece + 1), nodeOf[index], &pieces[piece], {});
        }
    }
    return layout;
}

void writeMaterial(ChunkStream& out, const std::string& name, const Colour& colour, const Texture* texture)
{
    out.chunk(ChunkId::MaterialName, [&] { out.text(name); });
    for (const ChunkId kind : {ChunkId::Ambient, ChunkId::Diffuse}) {
        out.chunk(kind, [&] {
            out.chunk(ChunkId::ColourBytes, [&] {
                out.byte(colour.red);
                out.byte(colour.green);
                out.byte(colour.blue);
            });
        });
    }
    const auto percent = static_cast<std::size_t>(std::lround((255 - colour.opacity) / 2.55));
    out.chunk(ChunkId::Transparency, [&] { out.chunk(ChunkId::Percentage, [&] { out.word(percent); }); });
    if (texture != nullptr) {
        out.chunk(ChunkId::TextureMap, [&] {
            out.chunk(ChunkId::Percentage, [&] { out.word(100); });
            out.chunk(ChunkId::MapFile, [&] { out.text(fileNameOf(*texture)); });
        });
    }
}

void writeMesh(ChunkStream& out, const Piece& piece, std::span<const std::string> materialNames)
{
    out.chunk(ChunkId::Vertices, [&] {
        out.word(piece.vertices.size());
        for (const Vec3f& vertex : piece.vertices) {
            out.vector(Vec3(vertex));
        }
    });
    if (!piece.texturePoints.empty()) {
        out.chunk(ChunkId::TextureCoordinates, [&] {
            out.word(piece.texturePoints.size());
            for (const Vec2f& point : piece.texturePoints) {
                out.number(point.x);
                out.number(point.y);
            }
        });
    }
    out.chunk(ChunkId::MeshMatrix, [&] {
        for (const Vec3& row : {Vec3(1, 0, 0), Vec3(0, 1, 0), Vec3(0, 0, 1), Vec3(0)}) {
            out.vector(row);
        }
    });
    out.chunk(ChunkId::Faces, [&] {
        constexpr std::size_t allEdgesVisible = 7;
        out.word(piece.triangles.size());
        for (const Triangle& triangle : piece.triangles) {
            for (const std::uint32_t corner : triangle) {
                out.word(corner);
            }
            out.word(allEdgesVisible);
        }
        for (const auto& run : piece.facesOfMaterial) {
            out.chunk(ChunkId::FaceMaterial, [&] {
                out.text(materialNames[run.first]);
                out.word(run.second.size());
                for (const std::size_t face : run.second) {
                    out.word(face);
                }
            });
        }
        if (!piece.smoothingGroups.empty()) {
            out.chunk(ChunkId::Smoothing, [&] {
                for (const std::uint32_t groups : piece.smoothingGroups) {
                    out.doubleWord(groups);
                }
            });
        }
    });
}

/// A track with one key, at frame 0. Only a rotation has an angle.
void writeTrack(ChunkStream& out, ChunkId kind, const Vec3& value, std::optional<double> radians = {})
{
    out.chunk(kind, [&] {
        out.word(0);       // Flags.
        out.doubleWord(0); // Reserved.
        out.doubleWord(0); // Reserved.
        out.doubleWord(1); // Keys.
        out.doubleWord(0); // Frame.
        out.word(0);       // No spline settings.
        if (radians) {
            out.number(*radians);
        }
        out.vector(value);
    });
}

void writeNode(ChunkStream& out, const Node& node, std::size_t number)
{
    const std::string_view meshName = node.piece != nullptr ? std::string_view(node.piece->name) : groupMarker;
    out.chunk(ChunkId::NodeId, [&] { out.word(number); });
    out.chunk(ChunkId::NodeHeader, [&] {
        out.text(meshName);
        out.doubleWord(0); // Flags.
        out.word(node.parent);
    });
    if (meshName != node.name) {
        out.chunk(ChunkId::InstanceName, [&] { out.text(node.name); });
    }
    out.chunk(ChunkId::Pivot, [&] { out.vector(Vec3(0)); });
    writeTrack(out, ChunkId::PositionTrack, node.inParent.position);

    // The format's angles are clockwise about the axis.
    const Quat& turn = node.inParent.rotation;
    const Vec3 axis(-turn.x, -turn.y, -turn.z);
    const double sine = glm::length(axis);
    const bool turns = sine > 1e-12;
    writeTrack(out, ChunkId::RotationTrack, turns ? axis / sine : Vec3(0, 0, 1),
               turns ? 2 * std::atan2(sine, turn.w) : 0);
    writeTrack(out, ChunkId::ScaleTrack, Vec3(1));
}

void writeEditor(ChunkStream& out, const SourceModel& model, const Layout& layout)
{
    out.chunk(ChunkId::EditorVersion, [&] { out.doubleWord(3); });
    out.chunk(ChunkId::MasterScale, [&] { out.number(1); });
    for (std::size_t index = 0; index < model.materials.size(); ++index) {
        const Material& material = model.materials[index];
        out.chunk(ChunkId::Material, [&] {
            writeMaterial(out, layout.materialNames[index], material.colour, textureOf(material, model));
        });
    }
    for (const Node& node : layout.nodes) {
        if (node.piece != nullptr && node.piece->name == node.name) {
            out.chunk(ChunkId::Object, [&] {
                out.text(node.name);
                out.chunk(ChunkId::Mesh, [&] { writeMesh(out, *node.piece, layout.materialNames); });
            });
        }
    }
}

void writeKeyframer(ChunkStream& out, const Layout& layout)
{
    out.chunk(ChunkId::KeyframerHeader, [&] {
        out.word(5);        // Revision.
        out.text("Gantry"); // The scene's name.
        out.doubleWord(0);  // Frames.
    });
    for (std::size_t number = 0; number < layout.nodes.size(); ++number) {
        out.chunk(ChunkId::ObjectNode, [&] { writeNode(out, layout.nodes[number], number); });
    }
}

/// Each object with a mesh of its own, where it stands, and no groups: what needs no keyframer.
SourceModel flattened(const SourceModel& model)
{
    SourceModel flat{.textures = model.textures, .materials = model.materials};
    for (const SourceObject& object : model.objects) {
        if (object.mesh) {
            Mesh mesh = *model.meshes[*object.mesh];
            for (Vec3f& vertex : mesh.vertices) {
                vertex = object.pose.toWorld(Vec3(vertex));
            }
            flat.objects.push_back({.name = object.name, .mesh = flat.meshes.size(), .materials = object.materials});
            flat.meshes.push_back(std::make_shared<const Mesh>(std::move(mesh)));
        }
    }
    return flat;
}

std::size_t leastBytesIfFlat(const SourceModel& model)
{
    std::size_t bytes = 0;
    for (const SourceObject& object : model.objects) {
        if (object.mesh) {
            bytes +=
                12 * model.meshes[*object.mesh]->vertices.size() + 10 * model.meshes[*object.mesh]->triangles.size();
        }
    }
    return bytes;
}

} // namespace

std::vector<std::string> writeModel3ds(const std::filesystem::path& file, const SourceModel& model)
{
    const auto refusal = [&](std::string cause) { return Error({.file = pathText(file), .cause = std::move(cause)}); };
    const auto checkSize = [&](std::size_t bytes) {
        if (bytes > std::numeric_limits<std::uint32_t>::max()) {
            throw refusal("a 3DS file holds at most 4 GB, and this model needs more; export it as GLB, or in parts");
        }
    };
    Layout layout = layOut(model);
    if (layout.pieces.empty()) {
        throw refusal("there is nothing to write: no object has a shape");
    }
    std::vector<std::string> warnings;
    const bool hasTree = layout.nodes.size() <= mostNodes;
    if (!hasTree) {
        checkSize(leastBytesIfFlat(model));
        warnings.push_back(fmt::format("a 3DS file's tree holds at most {} objects and groups, so these {} were "
                                       "written with no groups or instances; GLB keeps both",
                                       formatCount(mostNodes), formatCount(layout.nodes.size())));
        layout = layOut(flattened(model));
    }

    ChunkStream out;
    out.chunk(ChunkId::Main, [&] {
        out.chunk(ChunkId::Version, [&] { out.doubleWord(3); });
        out.chunk(ChunkId::Editor, [&] { writeEditor(out, model, layout); });
        if (hasTree) {
            out.chunk(ChunkId::Keyframer, [&] { writeKeyframer(out, layout); });
        }
    });
    checkSize(out.bytes().size());
    writeWithTextures({{file, out.bytes()}}, model.textures);
    return warnings;
}

} // namespace gantry
