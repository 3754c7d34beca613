#include "app/exchange/ifc/ifc_archive.h"

#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>
#include <zip.h>

#include <memory>
#include <vector>

namespace gantry {
namespace {

using Archive = std::unique_ptr<zip_t, void (*)(zip_t*)>;

Archive openArchive(const std::filesystem::path& file)
{
    Archive archive(zip_open(pathText(file).c_str(), ZIP_RDONLY, nullptr), zip_discard);
    if (!archive) {
        throw Error({.cause = "it is not a whole zip archive; copy or export it again"});
    }
    return archive;
}

zip_stat_t modelIn(const Archive& archive)
{
    std::vector<zip_stat_t> models;
    for (zip_int64_t index = 0; index < zip_get_num_entries(archive.get(), 0); ++index) {
        zip_stat_t entry{};
        if (zip_stat_index(archive.get(), static_cast<zip_uint64_t>(index), 0, &entry) == 0) {
            const std::string name = foldCase(entry.name);
            if (name.ends_with(".ifc") && !name.starts_with("__macosx/")) {
                models.push_back(entry);
            }
        }
    }
    if (models.empty()) {
        throw Error({.cause = fmt::format("it holds no .ifc file, and ifcXML cannot be imported; {}", ifcAdvice)});
    }
    if (models.size() > 1) {
        throw Error({.cause = fmt::format("it holds {} .ifc files; unpack it, and import those", models.size())});
    }
    if (models.front().size > largestIfcMegabytes * 1'000'000) {
        throw Error({.cause = fmt::format("unpacked, it is larger than the limit of {} MB; split the model",
                                          formatCount(largestIfcMegabytes))});
    }
    return models.front();
}

} // namespace

bool isIfcArchive(const std::filesystem::path& file)
{
    return foldCase(pathText(file.extension())) == ".ifczip";
}

std::uint64_t unpackedIfcSize(const std::filesystem::path& file)
{
    return modelIn(openArchive(file)).size;
}

std::string unpackedIfc(const std::filesystem::path& file)
{
    const Archive archive = openArchive(file);
    const zip_stat_t model = modelIn(archive);
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> entry(zip_fopen_index(archive.get(), model.index, 0),
                                                                  zip_fclose);
    if (!entry) {
        throw Error({.cause = fmt::format("it cannot be unpacked: {}", zip_strerror(archive.get()))});
    }
    // The checksum is tested only by a read at the end.
    std::string bytes(model.size, '\0');
    char past = 0;
    if (zip_fread(entry.get(), bytes.data(), bytes.size()) != static_cast<zip_int64_t>(bytes.size()) ||
        zip_fread(entry.get(), &past, 1) != 0) {
        throw Error({.cause = "the archive is damaged; copy or export it again"});
    }
    return bytes;
}

} // namespace gantry
