#include "app/exchange/models/reader/assimp_scene.h"

#include "app/exchange/text_decoder.h"
#include "core/base/error.h"

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace gantry {
namespace {

/// A file system with nothing in it.
class NoFiles : public Assimp::IOSystem {
public:
    bool Exists(const char*) const override { return false; }
    char getOsSeparator() const override { return '/'; }
    Assimp::IOStream* Open(const char*, const char*) override { return nullptr; }
    void Close(Assimp::IOStream*) override {}
};

/// Gives equal points one index. Open addressing: a node for each of millions of corners would double the reading time.
class Welder {
public:
    Welder(std::vector<Vec3f>& vertices, std::size_t corners)
        : m_vertices(vertices), m_slots(std::bit_ceil(corners + corners / 4 + 1), unused)
    {
    }

    std::uint32_t indexOf(const aiVector3D& corner)
    {
        // Adding zero turns -0 into 0.
        const Vec3f point = Vec3f(corner.x, corner.y, corner.z) + 0.0F;
        std::uint64_t hash = 0;
        for (int axis = 0; axis < 3; ++axis) {
            hash = (std::rotl(hash, 32) ^ std::bit_cast<std::uint32_t>(point[axis])) * 0x9E3779B97F4A7C15U;
        }
        for (std::size_t probe = hash >> 32U;; ++probe) {
            std::uint32_t& slot = m_slots[probe & (m_slots.size() - 1)];
            if (slot == unused) {
                slot = static_cast<std::uint32_t>(m_vertices.size());
                m_vertices.push_back(point);
                return slot;
            }
            if (m_vertices[slot] == point) {
                return slot;
            }
        }
    }

private:
    static constexpr std::uint32_t unused = ~0U;

    std::vector<Vec3f>& m_vertices;
    std::vector<std::uint32_t> m_slots;
};

std::uint8_t channel(float share)
{
    return static_cast<std::uint8_t>(std::lround(255 * (share > 0 ? std::min(share, 1.0F) : 0.0F)));
}

} // namespace

std::shared_ptr<const aiScene> readWithAssimp(std::string_view bytes, const char* extension)
{
    const auto importer = std::make_shared<Assimp::Importer>();
    importer->SetIOHandler(new NoFiles);
    const aiScene* scene = importer->ReadFileFromMemory(bytes.data(), bytes.size(), 0, extension);
    if (!scene) {
        const std::string_view fault = importer->GetErrorString();
        if (fault.find(std::bad_alloc().what()) != std::string_view::npos) {
            throw std::bad_alloc();
        }
        throw Error({.cause = "the file is damaged (Assimp says " + quotedValue(fault) + "); copy or export it again"});
    }
    return {importer, scene};
}

Shape shapeFrom(std::span<const aiMesh* const> parts)
{
    std::size_t faces = 0;
    for (const aiMesh* part : parts) {
        faces += part->mNumFaces;
    }
    Shape shape;
    shape.triangles.reserve(faces);
    Welder welder(shape.vertices, 3 * faces);
    for (const aiMesh* part : parts) {
        for (const aiFace& face : std::span(part->mFaces, part->mNumFaces)) {
            const auto corner = [&](int index) { return welder.indexOf(part->mVertices[face.mIndices[index]]); };
            shape.triangles.push_back({corner(0), corner(1), corner(2)});
        }
        shape.partEnds.push_back(static_cast<std::uint32_t>(shape.triangles.size()));
        shape.materials.push_back(part->mMaterialIndex);
    }
    return shape;
}

Material materialFrom(const aiMaterial& material)
{
    // What is solid must show.
    constexpr std::uint8_t leastOpacity = 40;
    aiString name;
    aiColor3D diffuse;
    float opacity = 1;
    material.Get(AI_MATKEY_NAME, name);
    material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse);
    material.Get(AI_MATKEY_OPACITY, opacity);

    Colour colour{channel(diffuse.r), channel(diffuse.g), channel(diffuse.b)};
    // Under a texture, which hides it, exporters leave the colour black or white.
    const auto [darkest, brightest] = std::minmax({colour.red, colour.green, colour.blue});
    if (material.GetTextureCount(aiTextureType_DIFFUSE) > 0 && (brightest <= 10 || darkest >= 250)) {
        colour = {};
    }
    colour.opacity = std::max(channel(opacity), leastOpacity);
    return {.name = name.C_Str(), .colour = colour};
}

} // namespace gantry
