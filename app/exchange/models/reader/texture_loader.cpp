#include "app/exchange/models/reader/texture_loader.h"

#include "app/exchange/input_file.h"
#include "app/exchange/models/reader/picture.h"
#include "core/base/error.h"
#include "core/project/mesh_hash.h"

namespace gantry {

TextureLoader::Loaded TextureLoader::load(const TextureSource& source)
{
    const auto [known, isNew] =
        m_bySource.try_emplace({source.colours.name, source.colours.embedded.data(), source.opacities.name,
                                source.opacities.embedded.data(), source.ignoreAlpha});
    if (isNew) {
        known->second = loadNew(source);
    }
    return known->second;
}

TextureLoader::Loaded TextureLoader::loadNew(const TextureSource& source)
{
    // Naming one picture for both means its own alpha.
    const std::string colours = bytesOf(source.colours);
    const std::string opacities = source.opacities.name == source.colours.name ? "" : bytesOf(source.opacities);
    if (colours.empty() && opacities.empty()) {
        return {};
    }
    const std::string name(fileNameIn((colours.empty() ? source.opacities : source.colours).name));
    try {
        auto picture = std::make_shared<const std::string>(storedPicture(colours, opacities, source.ignoreAlpha));
        const auto [known, isNew] = m_byHash.try_emplace(contentHash(*picture), TextureId{std::ssize(m_textures) + 1});
        if (isNew) {
            m_textures.push_back({.name = name, .hash = known->first, .picture = std::move(picture)});
        }
        return {known->second, !colours.empty()};
    } catch (const Error& error) {
        const bool both = !colours.empty() && !opacities.empty();
        m_faults.add("textures that are " + error.facts().cause + ", shown as plain colours",
                     both ? name + " or " + std::string(fileNameIn(source.opacities.name)) : name);
        return {};
    }
}

std::string TextureLoader::bytesOf(const PictureSource& source)
{
    if (!source.embedded.empty() || source.name.empty()) {
        return std::string(source.embedded);
    }
    const std::string name(fileNameIn(source.name));
    const std::optional<std::filesystem::path> file = m_folder.find(source.name);
    if (!file) {
        m_faults.add("textures that are not in the model's folder, shown as plain colours", name);
        return {};
    }
    try {
        return readFileWhole(*file, largestTextureMegabytes);
    } catch (const Error&) {
        m_faults.add("textures that are empty, unreadable or larger than " + std::to_string(largestTextureMegabytes) +
                         " MB, shown as plain colours",
                     name);
        return {};
    }
}

} // namespace gantry
