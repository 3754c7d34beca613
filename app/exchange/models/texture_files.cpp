#include "app/exchange/models/texture_files.h"

#include "app/exchange/staged_files.h"
#include "core/project/mesh_hash.h"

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
    std::vector<std::filesystem::path> targets;
    targets.reserve(files.size() + textures.size());
    for (const OutputFile& file : files) {
        targets.push_back(file.path);
    }
    for (const Texture& texture : textures) {
        targets.push_back(files.front().path.parent_path() / fileNameOf(texture));
    }
    StagedFiles staged(std::move(targets));
    std::size_t next = 0;
    for (const OutputFile& file : files) {
        staged.write(next++, file.bytes);
    }
    for (const Texture& texture : textures) {
        staged.write(next++, *texture.picture);
    }
    staged.commit();
}

} // namespace gantry
