#include "app/exchange/format.h"
#include "app/exchange/ifc/ifc_archive.h"
#include "app/exchange/ifc/ifc_transfer.h"
#include "app/exchange/input_file.h"
#include "app/exchange/models/reader_process.h"
#include "app/platform/process.h"
#include "core/base/path_text.h"

namespace gantry {
namespace {

SourceContent readInChild(const std::filesystem::path& file, const ReadOptions& options, const Progress& progress)
{
    ReaderProcess reader =
        ReaderProcess::forFileOfSize(isIfcArchive(file) ? unpackedIfcSize(file) : inputFileSize(file));
    reader.program = siblingProgram("gantry-ifc-reader");
    std::optional<SourceContent> content = unpackIfcContent(reader.run(
        {pathText(file), std::to_string(reader.memoryBytes), std::string(options.unit ? wordFor(*options.unit) : ""),
         std::string(options.up ? wordFor(*options.up) : ""), options.encoding, options.project,
         options.mapConversion.value_or(false) ? "yes" : "no"},
        file, progress));
    if (!content) {
        throw Error({.cause = "the IFC reader gave no whole answer; the file is probably damaged, so export it again"});
    }
    return std::move(*content);
}

} // namespace

std::vector<Format> ifcFormats()
{
    return {{{"ifc", "ifczip"}, "IFC", Format::Holds::Model, readInChild},
            {{"ifcxml"}, "ifcXML", Format::Holds::Model, nullptr, ifcAdvice}};
}

} // namespace gantry
