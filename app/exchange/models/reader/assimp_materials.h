#pragma once

#include "app/exchange/models/reader/assimp_objects.h"

namespace gantry {

/// Adds to the draft those of Assimp's materials that are used.
class AssimpMaterials {
public:
    AssimpMaterials(ModelDraft& draft, const aiScene& scene, const FormatHabits& habits)
        : m_draft(draft), m_scene(scene), m_habits(habits)
    {
    }

    /// Its index in the draft.
    std::size_t materialOf(const aiMesh& mesh);

    /// The set that the mesh's material uses, if it has one.
    const aiVector3D* texturePointsOf(const aiMesh& mesh) const;

private:
    MaterialSource sourceOf(const aiMaterial& material, const std::optional<Colour>& ofVertices);
    PictureSource pictureOf(const aiMaterial& material, aiTextureType type);
    std::string text(const aiString& bytes);

    ModelDraft& m_draft;
    const aiScene& m_scene;
    const FormatHabits& m_habits;
    std::map<std::pair<unsigned, std::optional<Colour>>, std::size_t> m_known;
};

} // namespace gantry
