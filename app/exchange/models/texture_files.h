#pragma once

#include "core/project/source_model.h"

#include <filesystem>

#include <span>

namespace gantry {

/// Null for a material with none.
const Texture* textureOf(const Material& material, const SourceModel& model);

/// Otherwise it is JPEG.
bool isPng(const Texture& texture);

/// Made from its content, so that it replaces nobody's file, and as short as 3DS needs: "1f0c93aa.jpg".
std::string fileNameOf(const Texture& texture);

struct OutputFile {
    std::filesystem::path path;
    std::string_view bytes;
};

/// Writes the files, and the textures beside the first. A failure leaves the folder as it was.
void writeWithTextures(const std::vector<OutputFile>& files, std::span<const Texture> textures);

} // namespace gantry
