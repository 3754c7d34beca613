#include "app/exchange/models/reader/model_draft.h"

#include "app/exchange/models/unit_warning.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace gantry {
namespace {

/// What is solid must show.
constexpr std::uint8_t leastOpacity = 40;

std::optional<std::string> roundingWarning(double narrowedMetres)
{
    const double millimetres = 1000 * narrowedMetres * 0x1p-24;
    if (millimetres <= 1) {
        return std::nullopt;
    }
    return fmt::format(
        "coordinates {} km from the origin have only seven digits here, so they may be out by {:.0f} mm; "
        "export the model about a local origin and then place it, or export IFC or OBJ",
        formatCount(static_cast<std::size_t>(narrowedMetres / 1000)), std::ceil(millimetres));
}

} // namespace

glm::dmat3 toZUpFrom(UpAxis up)
{
    return up == UpAxis::Y ? glm::dmat3(1, 0, 0, 0, 0, 1, 0, -1, 0) : glm::dmat3(1);
}

std::uint8_t colourChannel(double share)
{
    return static_cast<std::uint8_t>(std::lround(255 * (share > 0 ? std::min(share, 1.0) : 0.0)));
}

void refuseAsDamaged(std::string_view fault, std::string place)
{
    throw Error(
        {.place = std::move(place), .cause = fmt::format("the file is damaged ({}); copy or export it again", fault)});
}

void refuseTooManyObjects()
{
    throw Error({.cause = "holds more than " + formatCount(mostObjects) + " objects; split it into several files"});
}

void refuseTooDeep(const std::string& object)
{
    const std::string depth = "more than " + formatCount(deepestNesting) + " levels deep; export the model again";
    if (object.empty()) {
        throw Error({.cause = "its content is nested " + depth});
    }
    throw Error({.place = "object " + quotedValue(object), .cause = "is its own ancestor, or lies " + depth});
}

ModelDraft::ModelDraft(const std::filesystem::path& file, ReadOptions options)
    : m_fileStem(pathText(file.stem())), m_options(std::move(options)), m_folder(file)
{
    setFrame(1, toZUpFrom(UpAxis::Z));
}

void ModelDraft::setFrame(double metresPerUnit, const glm::dmat3& toZUp)
{
    m_metresPerUnit = m_options.unit ? metresIn(*m_options.unit) : metresPerUnit;
    if (!(m_metresPerUnit >= 1e-9 && m_metresPerUnit <= 1e6)) {
        throw Error({.cause = fmt::format("its unit, {:g} m, makes no sense; give one with --unit", m_metresPerUnit)});
    }
    m_toWorld = glm::dmat4((m_options.up ? toZUpFrom(*m_options.up) : toZUp) * m_metresPerUnit);
}

std::string ModelDraft::legacyText(std::string_view bytes)
{
    return decoded(bytes, m_options.encoding);
}

std::string ModelDraft::text(std::string_view bytes)
{
    return decoded(bytes, "");
}

std::string ModelDraft::decoded(std::string_view bytes, const std::string& encoding)
{
    std::string text = decodeText(bytes, encoding);
    // No database stores it.
    std::erase(text, '\0');
    if (hasBadBytes(text) && m_badTexts++ == 0) {
        m_firstBadText = text;
    }
    return text;
}

std::size_t ModelDraft::addMaterial(const MaterialSource& source)
{
    Colour colour = source.colour;
    TextureLoader::Loaded texture;
    if (!source.texture.colours.name.empty() || !source.texture.opacities.name.empty()) {
        texture = m_textures.load(source.texture);
    }
    // Under a texture, which hides it, exporters leave the colour black or white.
    const auto [darkest, brightest] = std::minmax({colour.red, colour.green, colour.blue});
    if (texture.hasColours && !source.tintsTexture) {
        colour = {255, 255, 255};
    } else if (!texture.hasColours && !source.texture.colours.name.empty() && (brightest <= 10 || darkest >= 250)) {
        colour = {};
    }
    colour.opacity = std::max(source.colour.opacity, leastOpacity);
    m_model.materials.push_back({.name = source.name, .colour = colour, .texture = texture.id});
    return m_model.materials.size() - 1;
}

std::size_t ModelDraft::addGroup(SourceObject object)
{
    if (m_model.objects.size() == mostObjects) {
        refuseTooManyObjects();
    }
    m_model.objects.push_back(std::move(object));
    return m_model.objects.size() - 1;
}

std::size_t ModelDraft::addObject(SourceObject object, MeshPlacer& placer, const glm::dmat4& toWorld)
{
    if (!placer.bounds() || !isFinite(toWorld * glm::dvec4(1))) {
        m_faults.add(notNumbers, object.name);
        return addGroup(std::move(object));
    }
    m_placedTriangles += placer.shape().triangles.size();
    if (m_placedTriangles > mostPlacedTriangles) {
        throw Error({.cause = "holds more than " + formatCount(mostPlacedTriangles) +
                              " triangles, counting every instance; split it into several files"});
    }
    placer.place(object, toWorld, m_model.meshes);
    noteNarrowed(glm::length(glm::dmat3(toWorld) * placer.bounds()->centre()));
    return addGroup(std::move(object));
}

SourceModel ModelDraft::finish()
{
    std::vector<std::string> warnings = m_faults.warnings();
    if (m_model.meshes.empty()) {
        throw Error({.cause = fmt::format("holds no triangles{}; export the model again, with its objects as meshes",
                                          warnings.empty() ? "" : " that can be read (" + warnings.front() + ")")});
    }
    if (m_badTexts > 0) {
        warnings.push_back(fmt::format("the name {}{} {}", quotedValue(m_firstBadText),
                                       m_badTexts > 1 ? ", like " + counted(m_badTexts - 1, "other") + "," : "",
                                       badBytesAdvice(m_options.encoding)));
    }
    for (const auto& warning : {unitWarning(m_model, m_metresPerUnit), roundingWarning(m_narrowedMetres)}) {
        if (warning) {
            warnings.push_back(*warning);
        }
    }
    m_model.warnings.insert(m_model.warnings.end(), warnings.begin(), warnings.end());
    m_model.textures = m_textures.take();
    return std::move(m_model);
}

} // namespace gantry
