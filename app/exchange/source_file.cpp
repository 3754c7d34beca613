#include "app/exchange/source_file.h"

#include "app/exchange/csv_schedule.h"
#include "app/exchange/input_file.h"
#include "app/exchange/reader_process.h"
#include "app/exchange/text_decoder.h"
#include "app/exchange/unit_warning.h"
#include "core/base/error.h"
#include "core/base/path_text.h"
#include "core/project/name_pattern.h"

#include <fmt/core.h>

namespace gantry {
namespace {

enum class Holds { Model, Schedule };

using Reader = SourceContent (*)(const std::filesystem::path&, const ReadOptions&, const Progress&);

struct Format {
    std::vector<std::string> extensions;
    std::string_view name;
    Holds holds = Holds::Model;
    Reader read = nullptr;   ///< None for a format that is only recognised.
    std::string_view advice; ///< What to do instead, where there is no reader.
};

std::string extensionOf(const std::filesystem::path& file)
{
    const std::string extension = foldCase(pathText(file.extension()));
    return extension.empty() ? extension : extension.substr(1);
}

SourceContent readModel(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress)
{
    SourceModel model =
        ReaderProcess::forFileOfSize(inputFileSize(file)).read(extensionOf(file), file, options, progress);
    if (auto warning = unitWarning(model, options.unit.value_or(LengthUnit::Metre))) {
        model.warnings.push_back(std::move(*warning));
    }
    return model;
}

SourceContent readCsv(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress)
{
    return readCsvSchedule(file, options, progress);
}

const std::vector<Format>& formats()
{
    using enum Holds;
    constexpr std::string_view convert = "export the model as 3DS, or convert it to 3DS";
    constexpr std::string_view taskTable = "export the tasks to a spreadsheet with their id, name, start and finish, "
                                           "and save that as CSV";
    static const std::vector<Format> table{
        {{"3ds"}, "3DS", Model, readModel},
        {{"csv", "tsv", "txt"}, "CSV", Schedule, readCsv},
        {{"ifc", "ifczip", "ifcxml"}, "IFC", Model, nullptr, convert},
        {{"obj"}, "OBJ", Model, nullptr, convert},
        {{"gltf", "glb"}, "glTF", Model, nullptr, convert},
        {{"stl"}, "STL", Model, nullptr, convert},
        {{"fbx"}, "FBX", Model, nullptr, convert},
        {{"dae"}, "COLLADA", Model, nullptr, convert},
        {{"step", "stp"}, "STEP", Model, nullptr, convert},
        {{"dwg", "dxf"}, "AutoCAD", Model, nullptr, convert},
        {{"dgn"}, "MicroStation", Model, nullptr, convert},
        {{"skp"}, "SketchUp", Model, nullptr, "export the model from SketchUp as 3DS"},
        {{"max"}, "3ds Max", Model, nullptr, "export the scene from 3ds Max as 3DS"},
        {{"rvt"}, "Revit", Model, nullptr, "export a 3D view from Revit as FBX, and convert that to 3DS"},
        {{"nwd", "nwc", "nwf"}, "Navisworks", Model, nullptr, "export FBX from Navisworks, and convert that to 3DS"},
        {{"xer"}, "Primavera XER", Schedule, nullptr, taskTable},
        {{"xml"}, "XML", Schedule, nullptr, taskTable},
        {{"mpp"}, "Microsoft Project", Schedule, nullptr, taskTable},
        {{"xlsx", "xlsm", "xls", "ods"}, "workbook", Schedule, nullptr, "save the sheet as CSV"},
        {{"zip", "7z", "rar", "gz"}, "compressed", Model, nullptr, "unpack it first"},
    };
    return table;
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

Reader readerFor(const std::filesystem::path& file)
{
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

} // namespace

SourceContent readSourceFile(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress)
{
    try {
        inputFileSize(file);
        SourceContent content = readerFor(file)(file, options, progress);
        for (std::string& warning : std::visit([](auto& read) -> auto& { return read.warnings; }, content)) {
            warning = fmt::format("{}: {}", pathText(file), warning);
        }
        return content;
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        throw Error(
            {.file = decodeText(pathText(file), ""), .place = error.facts().place, .cause = error.facts().cause});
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
