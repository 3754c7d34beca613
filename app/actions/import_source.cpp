#include "app/actions/import_source.h"

#include "app/exchange/format.h"
#include "core/base/error.h"
#include "core/base/path_text.h"
#include "core/project/model_import.h"
#include "core/project/name_pattern.h"
#include "core/schedule/schedule_import.h"

#include <QByteArrayView>

#include <fstream>

namespace gantry {
namespace {

bool isSameFormat(const std::filesystem::path& file, const std::string& lastFile)
{
    return extensionOf(file) == extensionOf(pathFrom(lastFile));
}

std::string headingOf(std::string_view column)
{
    return foldCase(trimmed(column.substr(0, column.rfind('='))));
}

ReadOptions asLastTime(ReadOptions given, const Model& model)
{
    given.unit = given.unit ? given.unit : fromWord<LengthUnit>(model.unit);
    given.up = given.up ? given.up : fromWord<UpAxis>(model.upAxis);
    given.encoding = given.encoding.empty() ? model.encoding : given.encoding;
    if (!given.mapConversion && model.mapConversion) {
        given.mapConversion = true;
    }
    return given;
}

ReadOptions asLastTime(const ReadOptions& given, const Schedule& schedule)
{
    ReadOptions reading = given;
    reading.project = given.project.empty() ? schedule.sourceProject : given.project;
    reading.encoding = given.encoding.empty() ? schedule.encoding : given.encoding;
    reading.dateOrder = given.dateOrder ? given.dateOrder : fromWord<DateOrder>(schedule.dateOrder);
    reading.columns = withColumns(schedule.columns, given.columns);
    return reading;
}

/// Text in a legacy encoding is hardly ever valid UTF-8 too, unless it is plain ASCII.
bool startsAsUtf8(const std::filesystem::path& file)
{
    constexpr std::size_t bytesLookedAt = 4'000'000;
    std::string text(bytesLookedAt, ' ');
    std::ifstream stream(file, std::ios::binary);
    stream.read(text.data(), static_cast<std::streamsize>(text.size()));
    // Only whole lines, so that no character is cut.
    text.resize(stream ? text.rfind('\n') + 1 : static_cast<std::size_t>(stream.gcount()));
    return std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0x80; }) &&
           QByteArrayView(text).isValidUtf8();
}

/// The remembered options, then with ever more of those forgotten that a new file may refuse.
std::vector<ReadOptions> readingsToTry(const ReadOptions& given, ReadOptions reading)
{
    std::vector<ReadOptions> readings{reading};
    const auto forget = [&](auto ReadOptions::* option) {
        if (reading.*option != given.*option) {
            reading.*option = given.*option;
            readings.push_back(reading);
        }
    };
    forget(&ReadOptions::project);
    forget(&ReadOptions::columns);
    forget(&ReadOptions::dateOrder);
    return readings;
}

} // namespace

std::string ImportFile::modelName() const
{
    return trimmed(name).empty() ? pathText(path.stem()) : std::string(trimmed(name));
}

bool isModelFile(const std::filesystem::path& file)
{
    const std::string extension = extensionOf(file);
    return std::ranges::any_of(modelExtensions(), [&](const std::string& known) { return extension == known; });
}

ReadOptions rememberedReading(const ImportFile& file, const Project& known)
{
    if (isModelFile(file.path)) {
        const Model* last = findModel(known, file.modelName());
        if (last == nullptr || !isSameFormat(file.path, last->sourceFile)) {
            return file.reading;
        }
        ReadOptions reading = asLastTime(file.reading, *last);
        for (const Schedule& inner : known.table<Schedule>()) {
            if (inner.sourceFile == last->sourceFile && reading.project.empty()) {
                reading.project = inner.sourceProject;
            }
        }
        return reading;
    }
    const Schedule* last = findSchedule(known, trimmed(file.name));
    if (last == nullptr || !isSameFormat(file.path, last->sourceFile)) {
        return file.reading;
    }
    ReadOptions reading = asLastTime(file.reading, *last);
    // A baseline is another project than the current one.
    reading.project = file.asBaseline ? file.reading.project : reading.project;
    return reading;
}

std::vector<std::string> withColumns(std::vector<std::string> earlier, const std::vector<std::string>& later)
{
    std::erase_if(earlier,
                  [&](const std::string& one) { return std::ranges::count(later, headingOf(one), headingOf) > 0; });
    earlier.insert(earlier.end(), later.begin(), later.end());
    std::ranges::sort(earlier);
    return earlier;
}

bool isSameReading(const ReadOptions& a, const ReadOptions& b)
{
    const auto tied = [](const ReadOptions& one) {
        return std::tie(one.unit, one.up, one.encoding, one.dateOrder, one.project, one.columns, one.mapConversion);
    };
    return tied(a) == tied(b);
}

ReadFile readForImport(const ImportFile& file, const Project& known, const Progress& progress)
{
    ReadOptions remembered = rememberedReading(file, known);
    if (remembered.encoding != file.reading.encoding && startsAsUtf8(file.path)) {
        remembered.encoding.clear();
    }
    std::optional<ErrorFacts> firstFailure;
    for (const ReadOptions& reading : readingsToTry(file.reading, remembered)) {
        try {
            return {reading, readSourceFile(file.path, reading, progress)};
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            firstFailure = firstFailure.value_or(error.facts());
        }
    }
    throw Error(*firstFailure);
}

} // namespace gantry
