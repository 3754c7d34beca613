#pragma once

#include "app/exchange/models/reader/model_draft.h"
#include "app/exchange/models/reader/outline_3ds.h"

#include <unordered_map>

namespace gantry {

/// Makes shapes of a 3DS file's meshes, and adds the materials that they use to the draft.
class Shapes3ds {
public:
    Shapes3ds(const Outline3ds& outline, ModelDraft& draft);

    /// With a part for each material. Throws if a face uses a vertex that is not there.
    WrittenShape shapeOf(const Mesh3ds& mesh);

private:
    /// Materials are known by their place in the outline, and the place past the last stands for none.
    std::map<std::size_t, std::vector<std::uint16_t>> facesByMaterial(const Mesh3ds& mesh) const;
    std::size_t placeOfMaterial(std::string_view name) const;
    std::size_t draftMaterial(std::size_t place);

    const Outline3ds& m_outline;
    ModelDraft& m_draft;
    std::unordered_map<std::string_view, std::size_t> m_byName;
    std::unordered_map<std::string, std::size_t> m_byLowerCaseName;
    std::vector<std::optional<std::size_t>> m_inDraft;
};

} // namespace gantry
