#pragma once

#include "app/exchange/models/reader/mesh_placer.h"
#include "app/exchange/models/reader/texture_loader.h"
#include "app/exchange/read_options.h"

#include <glm/mat3x3.hpp>

namespace gantry {

inline constexpr std::uint64_t largestModelMegabytes = 2000;
inline constexpr std::size_t mostObjects = 1'000'000;
inline constexpr std::size_t mostPlacedTriangles = 1'000'000'000;
inline constexpr std::size_t deepestNesting = 1000;

/// A material as a file describes it.
struct MaterialSource {
    std::string name = "Default";
    Colour colour;
    TextureSource texture;
    bool tintsTexture = false; ///< Otherwise a texture hides the colour.
};

/// The model that a reader is filling, with the rules, limits and warnings that all formats share.
class ModelDraft {
public:
    ModelDraft(const std::filesystem::path& file, ReadOptions options);
    ModelDraft(const ModelDraft&) = delete;
    ModelDraft& operator=(const ModelDraft&) = delete;

    const std::string& fileStem() const { return m_fileStem; }
    const std::string& encoding() const { return m_options.encoding; }
    ModelFolder& folder() { return m_folder; }
    FaultLists& faults() { return m_faults; }
    void warn(std::string warning) { m_model.warnings.push_back(std::move(warning)); }

    /// What the file says of itself, or its format implies. The options overrule both. Until then: metres, Z up.
    void setFrame(double metresPerUnit, const glm::dmat3& toZUp);
    const glm::dmat4& toWorld() const { return m_toWorld; }

    /// Decodes by --encoding, for a format that declares none.
    std::string legacyText(std::string_view bytes);

    /// For text that should be UTF-8 already.
    std::string text(std::string_view bytes);

    std::size_t addMaterial(const MaterialSource& source);
    bool isTextured(std::size_t material) const { return static_cast<bool>(m_model.materials[material].texture); }

    /// Both return the object's index. One that cannot be placed is listed, and becomes a group.
    std::size_t addGroup(SourceObject object);
    std::size_t addObject(SourceObject object, MeshPlacer& placer, const glm::dmat4& toWorld);

    /// Says that an offset of this length went through float, for a warning if that matters.
    void noteNarrowed(double metres) { m_narrowedMetres = std::max(m_narrowedMetres, metres); }

    /// Throws if nothing has a shape.
    SourceModel finish();

private:
    std::string decoded(std::string_view bytes, const std::string& encoding);

    std::string m_fileStem;
    ReadOptions m_options;
    ModelFolder m_folder;
    FaultLists m_faults;
    TextureLoader m_textures{m_folder, m_faults};
    double m_metresPerUnit = 1;
    glm::dmat4 m_toWorld{1};
    double m_narrowedMetres = 0;
    std::size_t m_placedTriangles = 0;
    std::size_t m_badTexts = 0;
    std::string m_firstBadText;
    SourceModel m_model;
};

glm::dmat3 toZUpFrom(UpAxis up);

/// From 0 to 1, and 0 for NaN.
std::uint8_t colourChannel(double share);

[[noreturn]] void refuseAsDamaged(std::string_view fault, std::string place = {});
[[noreturn]] void refuseTooManyObjects();
[[noreturn]] void refuseTooDeep(const std::string& object = {});

} // namespace gantry
