#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gantry {

/// A file of the checkout.
std::filesystem::path sourcePath(std::string_view relative);

/// One of the real models and schedules in ../shared/data, which are not ours to ship.
std::filesystem::path sharedData(std::string_view relative);

#define SKIP_WITHOUT_SHARED_DATA()                                                                                     \
    if (!std::filesystem::exists(::gantry::sharedData("expected.json")))                                               \
    GTEST_SKIP() << "the real files in ../shared/data are absent"

std::string contentsOf(const std::filesystem::path& file);

/// An empty folder that goes, with all in it, when the test ends.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    const std::filesystem::path& path() const { return m_path; }
    std::filesystem::path operator/(std::string_view name) const { return m_path / name; }

    /// Returns the file's path.
    std::filesystem::path write(std::string_view name, std::string_view bytes) const;

private:
    std::filesystem::path m_path;
};

} // namespace gantry
