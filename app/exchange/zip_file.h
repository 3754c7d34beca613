#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <deque>

struct zip;

namespace gantry {

/// A zip archive in memory, which unpacks no more than it is allowed to. Errors have a cause alone.
class ZipFile {
public:
    ZipFile(std::string bytes, std::uint64_t unpackedLimitMegabytes);
    ZipFile(const ZipFile&) = delete;
    ZipFile& operator=(const ZipFile&) = delete;
    ~ZipFile();

    /// Of all its entries, as read() takes them.
    std::vector<std::string> names() const;

    /// None if there is no such entry. Throws, before unpacking it, if it and those already read are past the limit.
    std::optional<std::string> read(const std::string& name);

private:
    std::string m_bytes;
    zip* m_archive = nullptr;
    std::uint64_t m_limitMegabytes;
    std::uint64_t m_unpackedBytes = 0;
};

struct ZipEntry {
    std::string name; ///< A folder's ends in a slash.
    std::string bytes;
};

/// The content of an archive of them, in that order. Errors have a cause alone.
std::string zipArchiveOf(const std::deque<ZipEntry>& entries);

} // namespace gantry
