#include "app/exchange/ifc/reader/ifc_text.h"

#include "app/exchange/ifc/ifc_archive.h"
#include "app/exchange/input_file.h"
#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>

namespace gantry {

std::string ifcTextOf(const std::filesystem::path& file, const std::string& encoding)
{
    std::string text =
        decodeText(isIfcArchive(file) ? unpackedIfc(file) : readFileWhole(file, largestIfcMegabytes), encoding);
    const std::string_view start = trimmed(text).substr(0, 4096);
    if (start.starts_with('<') && start.find("<html") == std::string_view::npos) {
        throw Error({.cause = fmt::format("this is ifcXML, which cannot be imported; {}", ifcAdvice)});
    }
    if (start.find("ISO-10303-21") == std::string_view::npos) {
        throw Error({.cause = fmt::format("this is not IFC, as it does not start with ISO-10303-21; {}", ifcAdvice)});
    }
    return text;
}

void checkIfcSchema(const std::string& schema)
{
    if (schema != "IFC4" && !schema.starts_with("IFC4_") && !schema.starts_with("IFC2X3") &&
        !schema.starts_with("IFC2X4")) {
        throw Error({.cause = fmt::format("its schema is {}{}, which cannot be imported; {}",
                                          schema.empty() ? "not named" : quotedValue(schema),
                                          schema.starts_with("IFC4X3") ? " (IFC 4.3)" : "", ifcAdvice)});
    }
}

} // namespace gantry
