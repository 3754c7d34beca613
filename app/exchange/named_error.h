#pragma once

#include <filesystem>

namespace gantry {

/// Call while handling an Error, to throw it again with the file's name. A cancel stays as it is.
[[noreturn]] void rethrowNaming(const std::filesystem::path& file);

} // namespace gantry
