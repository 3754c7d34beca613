#pragma once

#include "core/geometry/box.h"

#include <array>
#include <cstdint>
#include <string>
#include <vector>

/// 3DS chunks written from the format's description, with no help from Gantry's own reader or writer.
namespace gantry::bytes3ds {

template <typename... Numbers>
std::string raw(Numbers... numbers)
{
    std::string bytes;
    (bytes.append(reinterpret_cast<const char*>(&numbers), sizeof numbers), ...);
    return bytes;
}

inline std::string word(int value)
{
    return raw(static_cast<std::uint16_t>(value));
}

inline std::string point(const Vec3f& value)
{
    return raw(value.x, value.y, value.z);
}

inline std::string chunk(int id, const std::string& content)
{
    return word(id) + raw(static_cast<std::uint32_t>(content.size() + 6)) + content;
}

inline std::string material(const std::string& name, const std::string& rgb, const std::string& more = "")
{
    return chunk(0xAFFF, chunk(0xA000, name + '\0') + chunk(0xA020, chunk(0x0011, rgb)) + more);
}

inline std::string faceMaterial(const std::string& name, int firstFace, int faces)
{
    std::string content = name + '\0' + word(faces);
    for (int face = firstFace; face < firstFace + faces; ++face) {
        content += word(face);
    }
    return chunk(0x4130, content);
}

/// A closed box that faces outward.
struct BoxMesh {
    std::string name;
    Vec3f min{0};
    Vec3f max{1};
    std::array<Vec3f, 4> matrix{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}}};
    std::string inFaces; ///< Further chunks.
    std::string inMesh;
    int vertices = 8;

    std::string bytes() const
    {
        std::string corners = word(vertices);
        for (int corner = 0; corner < vertices; ++corner) {
            corners += point({corner & 1 ? max.x : min.x, corner & 2 ? max.y : min.y, corner & 4 ? max.z : min.z});
        }
        std::string faces = word(12);
        for (const auto [a, b, c, d] : std::array<std::array<int, 4>, 6>{
                 {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}}) {
            faces += word(a) + word(b) + word(c) + word(0) + word(a) + word(c) + word(d) + word(0);
        }
        const std::string axes = point(matrix[0]) + point(matrix[1]) + point(matrix[2]) + point(matrix[3]);
        const std::string mesh = chunk(0x4110, corners) + inMesh + chunk(0x4160, axes) + chunk(0x4120, faces + inFaces);
        return chunk(0x4000, name + '\0' + chunk(0x4100, mesh));
    }
};

struct Node {
    int id = 0;
    std::string name;
    std::string instance;
    int parent = -1;
    Vec3f pivot{0};
    Vec3f position{0};
    float radians = 0;
    Vec3f axis{0, 0, 1};
    Vec3f scale{1};

    std::string bytes() const
    {
        const std::string oneKey = word(0) + raw(0, 0, 1, 0) + word(0);
        return chunk(0xB002, chunk(0xB030, word(id)) + chunk(0xB010, name + '\0' + word(0) + word(0) + word(parent)) +
                                 (instance.empty() ? "" : chunk(0xB011, instance + '\0')) +
                                 chunk(0xB013, point(pivot)) + chunk(0xB020, oneKey + point(position)) +
                                 chunk(0xB021, oneKey + raw(radians) + point(axis)) +
                                 chunk(0xB022, oneKey + point(scale)));
    }
};

/// With no nodes, it has no keyframer.
inline std::string file(const std::vector<BoxMesh>& meshes, const std::vector<Node>& nodes = {},
                        std::string editor = "")
{
    for (const BoxMesh& mesh : meshes) {
        editor += mesh.bytes();
    }
    std::string keyframer;
    for (const Node& node : nodes) {
        keyframer += node.bytes();
    }
    return chunk(0x4D4D,
                 chunk(0x0002, raw(3)) + chunk(0x3D3D, editor) + (nodes.empty() ? "" : chunk(0xB000, keyframer)));
}

} // namespace gantry::bytes3ds
