#pragma once

#include <assimp/scene.h>

#include <map>
#include <memory>
#include <string>

namespace gantry {

/// Parses bytes of the format with that extension, and cuts polygons into triangles. Assimp can open nothing but
/// `companions`, which are files' contents by name. Throws with a cause alone.
std::shared_ptr<const aiScene> readWithAssimp(std::string_view bytes, const std::string& extension,
                                              std::map<std::string, std::string_view> companions = {});

inline std::string_view bytesOf(const aiString& text)
{
    return {text.data, text.length};
}

} // namespace gantry
