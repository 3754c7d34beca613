#pragma once

#include "app/exchange/output_file.h"
#include "core/project/source_model.h"

namespace gantry {

/// Null for a material with none.
const Texture* textureOf(const Material& material, const SourceModel& model);

/// Otherwise it is JPEG.
bool isPng(const Texture& texture);

/// Made from its content, so that it replaces nobody's file, and as short as 3DS needs: "1f0c93aa.jpg".
std::string fileNameOf(const Texture& texture);

/// Writes the files, and the textures beside the first. A failure leaves the folder as it was.
void writeWithTextures(const std::vector<OutputFile>& files, std::span<const Texture> textures);

} // namespace gantry
