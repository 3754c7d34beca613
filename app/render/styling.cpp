#include "app/render/styling.h"

#include "app/render/state_colours.h"

#include <algorithm>
#include <utility>

namespace gantry {
namespace {

constexpr Colour ghostColour{150, 160, 175, 22};
constexpr std::uint8_t zoneOpacity = 60;

/// A wholly clear material would still stop a walker, with nothing to show why.
constexpr std::uint8_t leastOpacity = 36;

constexpr std::size_t mostStandouts = 2000;

bool stylesAlike(const RenderOptions& a, const RenderOptions& b)
{
    const auto style = [](const RenderOptions& of) {
        return std::tie(of.stateColours, of.selected, of.hidden, of.colours, of.ghostRest, of.isolated, of.ghostOthers);
    };
    return style(a) == style(b);
}

/// Finds items by id, at once where the ids come in order with none between.
class ItemFinder {
public:
    explicit ItemFinder(std::span<const ObjectId> ids) : m_ids(ids) {}

    std::optional<std::uint32_t> operator()(ObjectId id)
    {
        if (m_next >= m_ids.size() || m_ids[m_next] != id) {
            m_next = static_cast<std::uint32_t>(std::ranges::lower_bound(m_ids, id) - m_ids.begin());
        }
        return m_next < m_ids.size() && m_ids[m_next] == id ? std::optional(m_next++) : std::nullopt;
    }

private:
    std::span<const ObjectId> m_ids;
    std::uint32_t m_next = 0;
};

Colour tinted(Colour colour, Colour tint)
{
    const auto mixed = [](std::uint8_t a, std::uint8_t b) { return static_cast<std::uint8_t>(a * b / 255); };
    return {mixed(colour.red, tint.red), mixed(colour.green, tint.green), mixed(colour.blue, tint.blue),
            colour.opacity};
}

} // namespace

void Styling::follow(const Scene& scene, const RenderOptions& options, std::uint64_t optionsVersion)
{
    const bool sameOptions = optionsVersion != 0 ? optionsVersion == m_optionsVersion
                                                 : m_unversioned && stylesAlike(*m_unversioned, options);
    if (sameOptions && m_itemsVersion == scene.itemsVersion()) {
        return;
    }
    if (m_itemsVersion != scene.itemsVersion()) {
        followProject(scene);
    }
    mark(options);
    m_itemsVersion = scene.itemsVersion();
    m_optionsVersion = optionsVersion;
    m_unversioned = optionsVersion == 0 ? std::optional(options) : std::nullopt;
    ++m_version;
}

void Styling::followProject(const Scene& scene)
{
    m_ids.clear();
    for (const SceneItem& item : scene.items()) {
        m_ids.push_back(item.object->id);
    }
    m_ownRuns.assign(m_ids.size(), {});
    m_ownPaints.clear();
    m_materials.clear();
    for (const Material& material : scene.project().table<Material>()) {
        const Texture* texture = scene.project().find(material.texture);
        m_materials[material.id] = {material.colour,
                                    texture != nullptr ? m_textures.use(*texture) : TextureStore::Picture(),
                                    static_cast<bool>(material.texture)};
    }
    m_textures.forgetUnused();
}

void Styling::mark(const RenderOptions& options)
{
    ItemFinder find(m_ids);
    const Mark usual = options.ghostRest ? Mark::Ghost : Mark::None;
    const bool isolates = std::ranges::any_of(options.isolated, [&](ObjectId id) { return find(id).has_value(); });
    std::vector<bool> leftOut(m_ids.size(), isolates);
    m_marks.assign(m_ids.size(), !isolates ? usual : options.ghostOthers ? Mark::Ghost : Mark::Hidden);
    for (const ObjectId id : options.isolated) {
        if (const auto item = find(id)) {
            m_marks[*item] = usual;
            leftOut[*item] = false;
        }
    }
    for (const ObjectId id : options.hidden) {
        if (const auto item = find(id)) {
            m_marks[*item] = Mark::Hidden;
        }
    }
    m_givenColours.resize(options.colours.empty() ? 0 : m_ids.size());
    m_standouts.clear();
    for (const auto& [id, colour] : options.colours) {
        if (const auto item = find(id); item && !leftOut[*item] && !isHidden(*item)) {
            m_marks[*item] = Mark::Coloured;
            m_givenColours[*item] = colour;
            m_standouts.push_back(*item);
        }
    }
    m_selected.clear();
    for (const ObjectId id : options.selected) {
        if (const auto item = find(id); item && !isHidden(*item) && m_marks[*item] != Mark::Selected) {
            m_selected.push_back(*item);
            if (std::exchange(m_marks[*item], Mark::Selected) != Mark::Coloured) {
                m_standouts.push_back(*item);
            }
        }
    }
    if (m_standouts.size() > mostStandouts) {
        m_standouts.clear();
    }
    m_stateColours = options.stateColours;
}

std::span<const Paint> Styling::ownPaints(const Scene& scene, std::size_t item)
{
    Run& run = m_ownRuns[item];
    if (run.count == 0) {
        const SceneItem& placed = scene.items()[item];
        const Object& object = *placed.object;
        run = {static_cast<std::uint32_t>(m_ownPaints.size()),
               static_cast<std::uint32_t>(std::max<std::size_t>(placed.mesh->partEnds.size(), 1))};
        for (std::size_t part = 0; part < run.count; ++part) {
            const auto found = m_materials.find(part < object.materials.size() ? object.materials[part] : MaterialId());
            Paint paint{object.colour.value_or(found != m_materials.end() ? found->second.colour : Colour())};
            if (found != m_materials.end() && found->second.textured && !object.colour) {
                const auto& [stored, mean] = found->second.picture;
                // With no way to lay the picture on it, it takes the picture's mean colour.
                paint = stored.name != 0 && !placed.mesh->texturePoints.empty() ? Paint{paint.colour, stored}
                                                                                : Paint{tinted(paint.colour, mean)};
            }
            paint.colour.opacity =
                placed.role == ObjectRole::Zone ? zoneOpacity : std::max(paint.colour.opacity, leastOpacity);
            m_ownPaints.push_back(paint);
        }
    }
    return std::span(m_ownPaints).subspan(run.first, run.count);
}

std::span<const Paint> Styling::paints(const Scene& scene, std::size_t item)
{
    const std::span<const Paint> own = ownPaints(scene, item);
    const Mark mark = m_marks[item];
    if (mark == Mark::Coloured || mark == Mark::Ghost) {
        m_paints.assign(own.size(), {mark == Mark::Ghost ? ghostColour : m_givenColours[item]});
        return m_paints;
    }
    const std::optional<Colour> over = mark == Mark::Selected ? selectionColour
                                       : m_stateColours       ? stateColour(scene.state(item))
                                                              : std::nullopt;
    if (!over) {
        return own;
    }
    m_paints.clear();
    for (const Paint& paint : own) {
        m_paints.push_back({{over->red, over->green, over->blue, paint.colour.opacity}});
    }
    return m_paints;
}

} // namespace gantry
