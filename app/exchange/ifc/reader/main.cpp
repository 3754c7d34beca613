// gantry-ifc-reader FILE MEMORY_BYTES UNIT UP ENCODING PROJECT MAP_CONVERSION
//
// Parses one IFC file for Gantry, which starts it, and answers on standard output. See ifc_transfer.h.

#include "app/exchange/ifc/ifc_transfer.h"
#include "app/exchange/ifc/reader/ifc_content.h"
#include "app/exchange/models/reader_main.h"
#include "core/base/path_text.h"

#include <clocale>
#include <iostream>

namespace gantry {
namespace {

std::string answerTo(const std::vector<std::string>& arguments)
{
    // IFC++ prints where the answer goes, and reads numbers by the locale, which Qt has just made the user's.
    std::cout.rdbuf(nullptr);
    std::wcout.rdbuf(nullptr);
    std::setlocale(LC_NUMERIC, "C");
    return packIfcContent(readIfc(pathFrom(arguments[1]), {.unit = fromWord<LengthUnit>(arguments[3]),
                                                           .up = fromWord<UpAxis>(arguments[4]),
                                                           .encoding = arguments[5],
                                                           .project = arguments[6],
                                                           .mapConversion = arguments[7] == "yes"}));
}

} // namespace
} // namespace gantry

int main(int argc, char** argv)
try {
    return gantry::runReader(argc, argv,
                             {.reads = "IFC files",
                              .arguments = 7,
                              .memoryArgument = 2,
                              .answer = gantry::answerTo,
                              .packError = gantry::packIfcError});
} catch (...) {
    return 1;
}
