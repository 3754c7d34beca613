#include "tests/support/files.h"

#include <fstream>
#include <random>
#include <sstream>

namespace gantry {

std::filesystem::path sourcePath(std::string_view relative)
{
    return std::filesystem::path(GANTRY_SOURCE_DIR) / relative;
}

std::filesystem::path sharedData(std::string_view relative)
{
    return sourcePath("../shared/data") / relative;
}

std::string contentsOf(const std::filesystem::path& file)
{
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

ScratchFolder::ScratchFolder()
{
    do {
        m_path = std::filesystem::temp_directory_path() / ("gantry-test-" + std::to_string(std::random_device()()));
    } while (!std::filesystem::create_directory(m_path));
}

ScratchFolder::~ScratchFolder()
{
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

std::filesystem::path ScratchFolder::write(std::string_view name, std::string_view bytes) const
{
    std::ofstream(m_path / name, std::ios::binary) << bytes;
    return m_path / name;
}

} // namespace gantry
