#include "app/exchange/models/texture_files.h"

#include "core/base/error.h"
#include "core/base/path_text.h"
#include "core/project/mesh_hash.h"

#include <QScopeGuard>

namespace gantry {

const Texture* textureOf(const Material& material, const SourceModel& model)
{
    return material.texture ? &model.textures.at(static_cast<std::size_t>(material.texture.value - 1)) : nullptr;
}

bool isPng(const Texture& texture)
{
    return texture.picture->starts_with("\x89PNG");
}

std::string fileNameOf(const Texture& texture)
{
    return contentHash(*texture.picture).substr(0, 8) + (isPng(texture) ? ".png" : ".jpg");
}

void writeWithTextures(const std::vector<OutputFile>& files, std::span<const Texture> textures)
{
    std::error_code ignored;
    std::vector<std::filesystem::path> made;
    auto tidy = qScopeGuard([&] {
        for (const std::filesystem::path& file : made) {
            std::filesystem::remove(file, ignored);
        }
    });
    for (const Texture& texture : textures) {
        const std::filesystem::path file = files.front().path.parent_path() / fileNameOf(texture);
        if (!std::filesystem::exists(file, ignored)) {
            made.push_back(file);
        }
        try {
            writeFileWhole(file, *texture.picture);
        } catch (const Error& error) {
            throw Error({.file = pathText(files.front().path),
                         .place = "its texture " + fileNameOf(texture),
                         .cause = error.facts().cause});
        }
    }
    writeFilesWhole(files);
    tidy.dismiss();
}

} // namespace gantry
