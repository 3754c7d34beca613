#include "app/exchange/models/reader/assimp_materials.h"

#include <assimp/GltfMaterial.h>
#include <glm/gtc/color_space.hpp>

namespace gantry {
namespace {

Colour colourFrom(const Vec3& shares, double opacity = 1)
{
    return {colourChannel(shares.r), colourChannel(shares.g), colourChannel(shares.b), colourChannel(opacity)};
}

/// Gantry has no colours on vertices, so a mesh takes their mean.
Vec3 meanColourOf(const aiMesh& mesh)
{
    Vec3 sum(0);
    for (const aiColor4D& colour : std::span(mesh.mColors[0], mesh.mNumVertices)) {
        sum += Vec3(colour.r, colour.g, colour.b);
    }
    return sum / static_cast<double>(mesh.mNumVertices);
}

} // namespace

std::size_t AssimpMaterials::materialOf(const aiMesh& mesh)
{
    std::optional<Colour> ofVertices;
    if (mesh.HasVertexColors(0) && (m_habits.physicalColours || m_habits.coloursOnFaces)) {
        const Vec3 mean = meanColourOf(mesh);
        ofVertices = colourFrom(m_habits.physicalColours ? glm::convertLinearToSRGB(mean) : mean);
    }
    const auto [known, isNew] = m_known.try_emplace({mesh.mMaterialIndex, ofVertices});
    if (isNew) {
        const bool isPlain = m_habits.coloursOnFaces || mesh.mMaterialIndex >= m_scene.mNumMaterials;
        known->second = m_draft.addMaterial(isPlain ? MaterialSource{.colour = ofVertices.value_or(Colour())}
                                                    : sourceOf(*m_scene.mMaterials[mesh.mMaterialIndex], ofVertices));
    }
    return known->second;
}

const aiVector3D* AssimpMaterials::texturePointsOf(const aiMesh& mesh) const
{
    int set = 0;
    m_scene.mMaterials[mesh.mMaterialIndex]->Get(AI_MATKEY_UVWSRC_DIFFUSE(0), set);
    return mesh.mTextureCoords[set >= 0 && mesh.HasTextureCoords(static_cast<unsigned>(set)) ? set : 0];
}

MaterialSource AssimpMaterials::sourceOf(const aiMaterial& material, const std::optional<Colour>& ofVertices)
{
    aiString name;
    material.Get(AI_MATKEY_NAME, name);
    // For glTF, Assimp adds a nameless material at the end.
    if (bytesOf(name) == AI_DEFAULT_MATERIAL_NAME ||
        (m_habits.physicalColours && &material == m_scene.mMaterials[m_scene.mNumMaterials - 1])) {
        return {.colour = ofVertices.value_or(Colour())};
    }
    aiColor3D diffuse(0.8F);
    float opacity = 1;
    material.Get(AI_MATKEY_COLOR_DIFFUSE, diffuse);
    material.Get(AI_MATKEY_OPACITY, opacity);
    Vec3 shares(diffuse.r, diffuse.g, diffuse.b);
    MaterialSource source{.name = name.length > 0 ? text(name) : "Unnamed",
                          .texture = {.colours = pictureOf(material, aiTextureType_DIFFUSE),
                                      .opacities = pictureOf(material, aiTextureType_OPACITY)},
                          .tintsTexture = m_habits.physicalColours};
    if (source.texture.colours.name.empty()) {
        source.texture.colours = pictureOf(material, aiTextureType_BASE_COLOR);
    }
    if (m_habits.physicalColours) {
        const Colour tint = ofVertices.value_or(Colour{255, 255, 255});
        shares = glm::convertLinearToSRGB(shares) * Vec3(tint.red, tint.green, tint.blue) / 255.0;
        aiString mode;
        float transmission = 0;
        material.Get(AI_MATKEY_GLTF_ALPHAMODE, mode);
        material.Get(AI_MATKEY_TRANSMISSION_FACTOR, transmission);
        source.texture.ignoreAlpha = bytesOf(mode) == "OPAQUE";
        opacity = (bytesOf(mode) == "BLEND" ? opacity : 1) * (1 - 0.7F * transmission);
    }
    source.colour = colourFrom(shares, opacity);
    return source;
}

PictureSource AssimpMaterials::pictureOf(const aiMaterial& material, aiTextureType type)
{
    aiString path;
    if (material.GetTexture(type, 0, &path) != aiReturn_SUCCESS) {
        return {};
    }
    const aiTexture* embedded = m_scene.GetEmbeddedTexture(path.C_Str());
    if (embedded == nullptr || embedded->mHeight != 0) {
        return {.name = text(path)};
    }
    return {.name = embedded->mFilename.length > 0 ? text(embedded->mFilename) : "embedded picture",
            .embedded = {reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth}};
}

std::string AssimpMaterials::text(const aiString& bytes)
{
    return m_habits.legacyText ? m_draft.legacyText(bytesOf(bytes)) : m_draft.text(bytesOf(bytes));
}

} // namespace gantry
