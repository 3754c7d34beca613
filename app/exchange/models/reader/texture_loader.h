#pragma once

#include "app/exchange/models/reader/fault_lists.h"
#include "app/exchange/models/reader/model_folder.h"
#include "core/project/model_records.h"

namespace gantry {

struct PictureSource {
    std::string name;          ///< As the model writes it, decoded. Empty for no picture.
    std::string_view embedded; ///< The picture's file, where the model holds it.
};

struct TextureSource {
    PictureSource colours;
    PictureSource opacities;
    bool ignoreAlpha = false;
};

/// Reads each of a model's textures once.
class TextureLoader {
public:
    TextureLoader(ModelFolder& folder, FaultLists& faults) : m_folder(folder), m_faults(faults) {}

    struct Loaded {
        TextureId id; ///< As a SourceModel counts them. None where no picture can be had, which is listed.
        bool hasColours = false;
    };

    Loaded load(const TextureSource& source);
    std::vector<Texture> take() { return std::move(m_textures); }

private:
    Loaded loadNew(const TextureSource& source);
    std::string bytesOf(const PictureSource& source);

    ModelFolder& m_folder;
    FaultLists& m_faults;
    std::vector<Texture> m_textures;
    std::map<std::tuple<std::string, const void*, std::string, const void*, bool>, Loaded> m_bySource;
    std::map<std::string, TextureId> m_byHash;
};

} // namespace gantry
