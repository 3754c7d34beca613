#include "app/exchange/schedules/schedule_kind.h"

#include "app/exchange/format.h"
#include "app/exchange/input_file.h"
#include "app/exchange/named_error.h"
#include "app/exchange/schedules/schedule_readers.h"
#include "app/exchange/schedules/xml_schedule.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/project/name_pattern.h"

#include <fstream>

namespace gantry {
namespace {

/// Enough to get past the comments above an XML file's root.
std::string startOf(const std::filesystem::path& file)
{
    std::string bytes(65536, '\0');
    std::ifstream input(file, std::ios::binary);
    input.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    bytes.resize(static_cast<std::size_t>(input.gcount()));
    return bytes;
}

std::optional<ScheduleKind> kindByExtension(const std::string& extension)
{
    using enum ScheduleKind;
    static const std::map<std::string_view, ScheduleKind> kinds{
        {"csv", Csv}, {"tsv", Csv}, {"txt", Csv}, {"xlsx", Workbook}, {"xlsm", Workbook}, {"xer", Xer}, {"xml", Xml}};
    const auto found = kinds.find(extension);
    return found == kinds.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

std::optional<ScheduleKind> scheduleKindOf(const std::filesystem::path& file)
{
    const std::string start = startOf(file);
    if (const std::string root = xmlRootName(start); root == primaveraRoot || root == msProjectRoot) {
        return ScheduleKind::Xml;
    }
    if (trimmed(decodeText(start.substr(0, 64), "")).starts_with("ERMHDR\t")) {
        return ScheduleKind::Xer;
    }
    const std::string extension = extensionOf(file);
    const std::optional<ScheduleKind> named = kindByExtension(extension);
    if ((named || extension == "xls") && start.starts_with("PK\3\4")) {
        return ScheduleKind::Workbook;
    }
    if (named && start.starts_with("\xD0\xCF\x11\xE0")) {
        throw Error({.cause = "is in one of Microsoft's binary formats or has a password, whatever its name says; save "
                              "a workbook as XLSX with no password, and a Microsoft Project file as XML"});
    }
    if (named == ScheduleKind::Workbook) {
        throw Error({.cause = "is not an XLSX workbook; save it again, or give it the extension .csv if it is text"});
    }
    return named;
}

SourceContent readSchedule(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress)
{
    const std::optional<ScheduleKind> kind = scheduleKindOf(file);
    const auto read = kind == ScheduleKind::Xer   ? readXerSchedule
                      : kind == ScheduleKind::Xml ? readXmlSchedule
                                                  : readTableSchedule;
    return {.schedule = read(file, options, progress)};
}

SchedulePreview previewSchedule(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress)
{
    try {
        inputFileSize(file);
        const std::optional<ScheduleKind> kind = scheduleKindOf(file);
        const auto preview = kind == ScheduleKind::Xer   ? previewXer
                             : kind == ScheduleKind::Xml ? previewXml
                                                         : previewTable;
        return kind ? preview(file, options, progress) : SchedulePreview();
    } catch (const Error&) {
        rethrowNaming(file);
    }
}

} // namespace gantry
