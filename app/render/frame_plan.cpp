#include "app/render/frame_plan.h"

#include "app/render/state_colours.h"

#include <algorithm>
#include <cmath>

namespace gantry {
namespace {

constexpr Colour ghostColour{150, 160, 175, 22};
constexpr std::uint8_t zoneOpacity = 60;
constexpr std::uint8_t hiddenSelectionOpacity = 56;

/// A wholly clear material would still stop a walker, with nothing to show why.
constexpr std::uint8_t leastOpacity = 36;

struct Sighting {
    std::size_t item;
    double distanceMetres; ///< To the nearest point of its box.
    double prominence;
};

/// Keeps the most prominent that fit, in their order.
void keepWithin(std::size_t triangles, std::vector<Sighting>& sightings, const MeshStore& meshes)
{
    std::ranges::sort(sightings, std::greater(), [](const Sighting& s) { return std::pair(s.prominence, s.item); });
    std::size_t taken = 0;
    const auto tooMany = std::ranges::find_if(sightings, [&](const Sighting& sighting) {
        return std::exchange(taken, taken + meshes.item(sighting.item).triangles) > triangles;
    });
    sightings.erase(tooMany, sightings.end());
    std::ranges::sort(sightings, {}, &Sighting::item);
}

/// The distance within which one item in so many lies.
double distanceOfNearest(std::size_t oneIn, std::vector<Sighting> sightings)
{
    if (sightings.empty()) {
        return 0;
    }
    const auto last = sightings.begin() + static_cast<std::ptrdiff_t>(sightings.size() / oneIn);
    std::ranges::nth_element(sightings, last, {}, &Sighting::distanceMetres);
    return last->distanceMetres;
}

} // namespace

void OpaquePieces::draw(MeshStore& meshes, const Scene& scene, const Vec3& eye, const SurfacePrograms& programs) const
{
    glEnable(GL_CULL_FACE);
    for (std::size_t list = 0; list < m_plain.size(); ++list) {
        meshes.draw(m_plain[list], scene, eye, programs);
        std::vector<Piece> textured = m_textured[list];
        std::ranges::stable_sort(textured, {},
                                 [](const Piece& piece) { return std::pair(piece.texture.name, piece.part); });
        meshes.drawInOrder(textured, scene, eye, programs);
        glDisable(GL_CULL_FACE);
    }
}

Styling::Styling(const Scene& scene, const MeshStore& meshes, const RenderOptions& options)
    : m_scene(scene), m_meshes(meshes), m_options(options), m_marks(scene.items().size(), Mark::None)
{
    const auto mark = [&](ObjectId object, Mark as) {
        if (const std::optional<std::size_t> item = scene.itemOf(object)) {
            m_marks[*item] = as;
        }
    };
    for (const auto& [object, colour] : options.colours) {
        mark(object, Mark::Coloured);
    }
    for (const ObjectId object : options.selected) {
        mark(object, Mark::Selected);
    }
    for (const ObjectId object : options.hidden) {
        mark(object, Mark::Hidden);
    }
}

Colour Styling::colourOf(std::size_t item, std::uint32_t part) const
{
    if (m_marks[item] == Mark::Coloured) {
        return m_options.colours.at(m_scene.items()[item].object->id);
    }
    if (isGhost(item)) {
        return ghostColour;
    }
    const Colour own = m_meshes.ownColour(m_meshes.item(item), part);
    Colour colour = own;
    if (isSelected(item)) {
        colour = selectionColour;
    } else if (m_options.stateColours) {
        colour = stateColour(m_scene.state(item)).value_or(own);
    }
    colour.opacity = m_scene.items()[item].role == ObjectRole::Zone ? zoneOpacity : std::max(own.opacity, leastOpacity);
    return colour;
}

bool Styling::keepsItsMaterials(std::size_t item) const
{
    return !isPickedOut(item) && !isGhost(item) && !(m_options.stateColours && stateColour(m_scene.state(item)));
}

bool Styling::isSolid(std::size_t item) const
{
    const MeshStore::Item& shape = m_meshes.item(item);
    bool solid = shape.closed;
    for (std::uint32_t part = 0; solid && part < shape.partCount; ++part) {
        const Piece one = piece(item, part);
        solid = isOpaque(one) && one.texture.alpha == TextureAlpha::Opaque;
    }
    return solid;
}

Piece Styling::piece(std::size_t item, std::uint32_t part) const
{
    const MeshStore::Item& shape = m_meshes.item(item);
    return {static_cast<std::uint32_t>(item), shape.firstPart + part, colourOf(item, part),
            m_meshes.hasTextures() && keepsItsMaterials(item) ? m_meshes.ownTexture(shape, part) : StoredTexture()};
}

FramePlan planFrame(const Scene& scene, const MeshStore& meshes, const Styling& styling, const Frustum& frustum,
                    const PlanLimits& limits)
{
    const Vec3& eye = frustum.eye();
    std::vector<Sighting> sightings;
    std::size_t triangles = 0;
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        const Box& bounds = scene.items()[item].bounds;
        if (styling.isShown(item) && meshes.item(item).triangles > 0 && frustum.sees(bounds)) {
            const double distance = glm::distance(eye, glm::clamp(eye, bounds.min, bounds.max));
            const double prominence = glm::length(bounds.size()) / (distance + limits.closestMetres);
            sightings.push_back({item, distance, styling.isPickedOut(item) ? 1000 * prominence : prominence});
            triangles += meshes.item(item).triangles;
        }
    }
    if (triangles > limits.triangles) {
        keepWithin(limits.triangles, sightings, meshes);
    }

    FramePlan plan{.items = sightings.size()};
    const std::array bandEnds{distanceOfNearest(25, sightings), distanceOfNearest(4, sightings)};
    double nearest = farthestCoordinateMetres;
    for (const Sighting& sighting : sightings) {
        const MeshStore::Item& shape = meshes.item(sighting.item);
        const double depth = frustum.leastDepth(sighting.distanceMetres);
        nearest = std::min(nearest, depth);
        plan.triangles += shape.triangles;
        const bool solidFromHere = depth > limits.closestMetres && styling.isSolid(sighting.item);
        OpaquePieces& band =
            shape.ground ? plan.opaque.back()
                         : plan.opaque[std::ranges::lower_bound(bandEnds, sighting.distanceMetres) - bandEnds.begin()];
        for (std::uint32_t part = 0; part < shape.partCount; ++part) {
            Piece piece = styling.piece(sighting.item, part);
            if (styling.isGhost(sighting.item)) {
                plan.ghosts.push_back(piece);
            } else if (isOpaque(piece)) {
                band.add(piece, solidFromHere);
            } else {
                plan.seeThrough.push_back(piece);
            }
            if (styling.isSelected(sighting.item)) {
                piece.colour.opacity = hiddenSelectionOpacity;
                plan.selected.push_back(piece);
            }
        }
    }
    plan.nearMetres = std::max(limits.closestMetres, 0.9 * nearest);
    std::ranges::stable_sort(plan.seeThrough, std::greater(), [&](const Piece& piece) {
        return glm::distance(eye, scene.items()[piece.item].bounds.centre());
    });
    return plan;
}

} // namespace gantry
