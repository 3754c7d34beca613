#pragma once

#include "app/exchange/source_file.h"

namespace gantry {

/// A kind of file, known by its extension.
struct Format {
    enum class Holds { Model, Schedule };
    using Reader = SourceContent (*)(const std::filesystem::path&, const ReadOptions&, const Progress&);

    std::vector<std::string> extensions; ///< In lower case and without the dot.
    std::string_view name;
    Holds holds = Holds::Model;
    Reader read = nullptr;   ///< None for a format that is only recognised.
    std::string_view advice; ///< What to do instead, where there is no reader.
};

// Each is in the formats.cpp of its folder.
std::vector<Format> modelFormats();
std::vector<Format> ifcFormats();
std::vector<Format> scheduleFormats();

/// In lower case and without the dot.
std::string extensionOf(const std::filesystem::path& file);

} // namespace gantry
