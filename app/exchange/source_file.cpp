#include "app/exchange/source_file.h"

#include "app/exchange/format.h"
#include "app/exchange/input_file.h"
#include "app/exchange/named_error.h"
#include "app/exchange/schedules/schedule_kind.h"
#include "core/base/error.h"
#include "core/base/path_text.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>

namespace gantry {
namespace {

using Holds = Format::Holds;

std::vector<Format> formats()
{
    std::vector<Format> all;
    for (const auto some : {modelFormats, ifcFormats, scheduleFormats}) {
        std::ranges::move(some(), std::back_inserter(all));
    }
    return all;
}

std::vector<std::string> readableExtensions(Holds holds)
{
    std::vector<std::string> extensions;
    for (const Format& format : formats()) {
        if (format.read && format.holds == holds) {
            extensions.insert(extensions.end(), format.extensions.begin(), format.extensions.end());
        }
    }
    return extensions;
}

std::string whatGantryReads()
{
    const auto listed = [](Holds holds) {
        std::string list;
        for (const std::string& extension : readableExtensions(holds)) {
            list += (list.empty() ? "." : ", .") + extension;
        }
        return list;
    };
    return fmt::format("Gantry reads models ({}) and schedules ({})", listed(Holds::Model), listed(Holds::Schedule));
}

Format::Reader readerFor(const std::filesystem::path& file)
{
    if (scheduleKindOf(file)) {
        return readSchedule;
    }
    const std::string extension = extensionOf(file);
    for (const Format& format : formats()) {
        if (std::ranges::find(format.extensions, extension) == format.extensions.end()) {
            continue;
        }
        if (!format.read) {
            throw Error({.cause = fmt::format("{} files cannot be imported; {}. {}", format.name, format.advice,
                                              whatGantryReads())});
        }
        return format.read;
    }
    throw Error({.cause = "the name does not end as that of a model or a schedule does. " + whatGantryReads()});
}

template <typename Source>
void nameFileInWarnings(std::optional<Source>& source, const std::filesystem::path& file)
{
    if (source) {
        for (std::string& warning : source->warnings) {
            warning = fmt::format("{}: {}", pathText(file), warning);
        }
    }
}

} // namespace

std::string extensionOf(const std::filesystem::path& file)
{
    const std::string extension = foldCase(pathText(file.extension()));
    return extension.empty() ? extension : extension.substr(1);
}

SourceContent readSourceFile(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress)
{
    try {
        inputFileSize(file);
        SourceContent content = readerFor(file)(file, options, progress);
        nameFileInWarnings(content.model, file);
        nameFileInWarnings(content.schedule, file);
        return content;
    } catch (const Error&) {
        rethrowNaming(file);
    }
}

std::vector<std::string> modelExtensions()
{
    return readableExtensions(Holds::Model);
}

std::vector<std::string> scheduleExtensions()
{
    return readableExtensions(Holds::Schedule);
}

} // namespace gantry
