#include "app/exchange/schedules/zip_file.h"

#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/base/number_text.h"

#include <fmt/format.h>
#include <zip.h>

namespace gantry {
namespace {

/// Sheets pack about tenfold, and the emptiest fiftyfold.
constexpr std::uint64_t tightestPacking = 200;
constexpr std::uint64_t harmlessBytes = 10'000'000;

} // namespace

ZipFile::ZipFile(std::string bytes, std::uint64_t unpackedLimitMegabytes)
    : m_bytes(std::move(bytes)), m_limitMegabytes(unpackedLimitMegabytes)
{
    zip_source_t* source = zip_source_buffer_create(m_bytes.data(), m_bytes.size(), 0, nullptr);
    m_archive = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
    if (!m_archive) {
        zip_source_free(source);
        throw Error({.cause = "is damaged or cut short; save or copy it again"});
    }
}

ZipFile::~ZipFile()
{
    zip_discard(m_archive);
}

std::vector<std::string> ZipFile::names() const
{
    std::vector<std::string> names;
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_archive, 0); ++index) {
        if (const char* name = zip_get_name(m_archive, static_cast<zip_uint64_t>(index), 0)) {
            names.emplace_back(name);
        }
    }
    return names;
}

std::optional<std::string> ZipFile::read(const std::string& name)
{
    zip_stat_t facts;
    if (zip_stat(m_archive, name.c_str(), ZIP_FL_NOCASE, &facts) != 0) {
        return std::nullopt;
    }
    if (facts.size > m_limitMegabytes * 1'000'000 - m_unpackedBytes ||
        m_unpackedBytes + facts.size > harmlessBytes + tightestPacking * m_bytes.size()) {
        throw Error({.cause = fmt::format("unpacks to more than {} MB or {} times its size, which is the limit",
                                          formatCount(m_limitMegabytes), tightestPacking)});
    }
    m_unpackedBytes += facts.size;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> entry(zip_fopen_index(m_archive, facts.index, 0),
                                                                   zip_fclose);
    // Asking for a byte more shows an entry that is larger than it says, and has the checksum tested.
    std::string bytes(facts.size, '\0');
    char more = 0;
    if (!entry || zip_fread(entry.get(), bytes.data(), bytes.size()) != static_cast<zip_int64_t>(bytes.size()) ||
        zip_fread(entry.get(), &more, 1) != 0) {
        throw Error({.cause = "its part " + quotedValue(name) + " is damaged; save or copy the file again"});
    }
    return bytes;
}

} // namespace gantry
