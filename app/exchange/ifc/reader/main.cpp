// gantry-ifc-reader FILE MEMORY_BYTES UNIT UP ENCODING PROJECT MAP_CONVERSION
//
// Parses one IFC file for Gantry, which starts it, and answers on standard output. See ifc_transfer.h.

#include "app/exchange/ifc/ifc_transfer.h"
#include "app/exchange/ifc/reader/ifc_content.h"
#include "app/exchange/models/child_process.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"

#include <QCoreApplication>

#include <clocale>
#include <cstdio>
#include <iostream>

namespace gantry {
namespace {

std::string answerTo(const QStringList& arguments)
{
    const auto argument = [&](qsizetype index) { return arguments[index].toStdString(); };
    const std::uint64_t memoryBytes = arguments[2].toULongLong();
    confineThisProcess(memoryBytes);

    // IFC++ prints where the answer goes, and reads numbers by the locale, which Qt has just made the user's.
    std::cout.rdbuf(nullptr);
    std::wcout.rdbuf(nullptr);
    std::setlocale(LC_NUMERIC, "C");
    try {
        return packIfcContent(readIfc(pathFrom(argument(1)), {.unit = fromWord<LengthUnit>(argument(3)),
                                                              .up = fromWord<UpAxis>(argument(4)),
                                                              .encoding = argument(5),
                                                              .project = argument(6),
                                                              .mapConversion = argument(7) == "yes"}));
    } catch (const Error& error) {
        return packIfcError(error.facts());
    } catch (const std::bad_alloc&) {
        return packIfcError({.cause = "reading it needs more than the " + formatCount(memoryBytes / 1'000'000) +
                                      " MB of memory allowed, or than is free; if the file is sound, split the model"});
    }
}

} // namespace
} // namespace gantry

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 8) {
        std::fputs("Gantry starts this program to read IFC files. Use: gantry import PROJECT FILE\n", stderr);
        return 2;
    }
    const std::string answer = gantry::answerTo(arguments);
    return std::fwrite(answer.data(), 1, answer.size(), stdout) == answer.size() && std::fflush(stdout) == 0 ? 0 : 1;
} catch (...) {
    return 1;
}
