#include "app/exchange/models/reader/shapes_3ds.h"

#include "app/exchange/text_decoder.h"
#include "core/base/number_text.h"

#include <QByteArray>
#include <QtEndian>

#include <algorithm>

namespace gantry {
namespace {

template <typename Number>
Number numberAt(std::string_view list, std::size_t index)
{
    return qFromLittleEndian<Number>(list.data() + index * sizeof(Number));
}

/// Only Latin letters, since the encoding is unknown.
std::string lowerCase(std::string_view bytes)
{
    return QByteArrayView(bytes).toByteArray().toLower().toStdString();
}

/// A map is tiled and turned about the middle of its picture.
Vec2f mapped(const Vec2f& point, const Map3ds& map)
{
    if (map.scale == Vec2f(1) && map.offset == Vec2f(0) && map.degrees == 0) {
        return point;
    }
    const Vec2f fromMiddle = point - map.offset - 0.5F;
    const float cosine = std::cos(glm::radians(map.degrees));
    const float sine = std::sin(glm::radians(map.degrees));
    return Vec2f(cosine * fromMiddle.x + sine * fromMiddle.y, cosine * fromMiddle.y - sine * fromMiddle.x) * map.scale +
           0.5F;
}

} // namespace

Shapes3ds::Shapes3ds(const Outline3ds& outline, ModelDraft& draft)
    : m_outline(outline), m_draft(draft), m_inDraft(outline.materials.size() + 1)
{
    for (std::size_t place = 0; place < outline.materials.size(); ++place) {
        m_byName.emplace(outline.materials[place].name, place);
        m_byLowerCaseName.emplace(lowerCase(outline.materials[place].name), place);
    }
}

WrittenShape Shapes3ds::shapeOf(const Mesh3ds& mesh)
{
    const std::size_t vertices = mesh.vertices.size() / Mesh3ds::vertexBytes;
    const std::size_t faces = mesh.faces.size() / Mesh3ds::faceBytes;
    const auto parts = facesByMaterial(mesh);
    const auto texturedParts = static_cast<std::size_t>(
        std::ranges::count_if(parts, [&](const auto& part) { return m_draft.isTextured(draftMaterial(part.first)); }));
    const bool textured = texturedParts > 0 && mesh.texturePoints.size() / Mesh3ds::texturePointBytes >= vertices;
    // Exporters that know nothing of smoothing write zeros.
    const bool smoothed = mesh.smoothingGroups.size() / sizeof(std::uint32_t) >= faces &&
                          mesh.smoothingGroups.find_first_not_of('\0') < faces * sizeof(std::uint32_t);

    WrittenShape shape;
    shape.vertices.reserve(vertices);
    shape.triangles.reserve(faces);
    Welder welder(shape, std::min(3 * faces, vertices * (texturedParts + 1)), textured);
    struct Welded {
        const Map3ds* map = nullptr;
        std::optional<std::uint32_t> index;
    };
    std::vector<Welded> welded(vertices);
    const auto indexOf = [&](std::size_t vertex, const Map3ds* map) {
        if (vertex >= vertices) {
            refuseAsDamaged("a face of object " + quotedValue(m_draft.legacyText(mesh.name)) +
                                " uses a vertex that is not there",
                            "byte " + formatCount(mesh.offset));
        }
        if (!welded[vertex].index || welded[vertex].map != map) {
            const auto position = [&](std::size_t axis) { return numberAt<float>(mesh.vertices, 3 * vertex + axis); };
            const auto point = [&](std::size_t axis) { return numberAt<float>(mesh.texturePoints, 2 * vertex + axis); };
            welded[vertex] = {map, welder.indexOf({position(0), position(1), position(2)},
                                                  map != nullptr ? mapped({point(0), point(1)}, *map) : Vec2f(0))};
        }
        return *welded[vertex].index;
    };

    for (const auto& [place, facesOfPart] : parts) {
        const std::size_t material = draftMaterial(place);
        const Map3ds* map = nullptr;
        if (textured && m_draft.isTextured(material)) {
            const Material3ds& source = m_outline.materials[place];
            map = source.colours.file.empty() ? &source.opacities : &source.colours;
        }
        for (const std::size_t face : facesOfPart) {
            Triangle& triangle = shape.triangles.emplace_back();
            for (std::size_t corner = 0; corner < 3; ++corner) {
                triangle[corner] = indexOf(numberAt<std::uint16_t>(mesh.faces, 4 * face + corner), map);
            }
            if (smoothed) {
                shape.smoothingGroups.push_back(numberAt<std::uint32_t>(mesh.smoothingGroups, face));
            }
        }
        shape.endPart(material);
    }
    return shape;
}

std::map<std::size_t, std::vector<std::uint16_t>> Shapes3ds::facesByMaterial(const Mesh3ds& mesh) const
{
    std::vector<std::size_t> materialOf(mesh.faces.size() / Mesh3ds::faceBytes, m_outline.materials.size());
    for (const auto& [name, faces] : mesh.materials) {
        const std::size_t place = placeOfMaterial(name);
        for (std::size_t index = 0; index < faces.size() / sizeof(std::uint16_t); ++index) {
            if (const std::size_t face = numberAt<std::uint16_t>(faces, index); face < materialOf.size()) {
                materialOf[face] = place;
            }
        }
    }
    std::map<std::size_t, std::vector<std::uint16_t>> parts;
    for (std::size_t face = 0; face < materialOf.size();) {
        const std::size_t place = materialOf[face];
        for (std::vector<std::uint16_t>& part = parts[place]; face < materialOf.size() && materialOf[face] == place;) {
            part.push_back(static_cast<std::uint16_t>(face++));
        }
    }
    return parts;
}

std::size_t Shapes3ds::placeOfMaterial(std::string_view name) const
{
    if (const auto exact = m_byName.find(name); exact != m_byName.end()) {
        return exact->second;
    }
    const auto similar = m_byLowerCaseName.find(lowerCase(name));
    return similar != m_byLowerCaseName.end() ? similar->second : m_outline.materials.size();
}

std::size_t Shapes3ds::draftMaterial(std::size_t place)
{
    if (!m_inDraft[place]) {
        MaterialSource source;
        if (place < m_outline.materials.size()) {
            const Material3ds& material = m_outline.materials[place];
            source.name = m_draft.legacyText(material.name);
            source.colour = material.colour;
            source.texture.colours.name = m_draft.legacyText(material.colours.file);
            source.texture.opacities.name = m_draft.legacyText(material.opacities.file);
        }
        m_inDraft[place] = m_draft.addMaterial(source);
    }
    return *m_inDraft[place];
}

} // namespace gantry
