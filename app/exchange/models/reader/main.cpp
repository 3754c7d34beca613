// gantry-reader FORMAT FILE MEMORY_BYTES UNIT UP ENCODING
//
// Parses one model for Gantry, which starts it, and answers on standard output. See reader_process.h.

#include "app/exchange/models/child_process.h"
#include "app/exchange/models/model_transfer.h"
#include "app/exchange/models/reader/model_readers.h"
#include "core/base/number_text.h"
#include "core/base/path_text.h"

#include <QCoreApplication>

#include <cstdio>

namespace gantry {
namespace {

std::string answerTo(const QStringList& arguments)
{
    const auto argument = [&](qsizetype index) { return arguments[index].toStdString(); };
    const std::uint64_t memoryBytes = arguments[3].toULongLong();
    // Made while there is memory for it.
    std::string lackOfMemory =
        packError({.cause = "reading it needs more than the " + formatCount(memoryBytes / 1'000'000) +
                            " MB of memory allowed, or than is free; if the file is sound, split the model"});
    confineThisProcess(memoryBytes);
    try {
        const ReadOptions options{
            .unit = fromWord<LengthUnit>(argument(4)), .up = fromWord<UpAxis>(argument(5)), .encoding = argument(6)};
        return packModel(readModel(argument(1), pathFrom(argument(2)), options));
    } catch (const Error& error) {
        return packError(error.facts());
    } catch (const std::bad_alloc&) {
        return lackOfMemory;
    }
}

} // namespace
} // namespace gantry

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    if (arguments.size() != 7) {
        std::fputs("Gantry starts this program to read models. Use: gantry import PROJECT FILE\n", stderr);
        return 2;
    }
    const std::string answer = gantry::answerTo(arguments);
    return std::fwrite(answer.data(), 1, answer.size(), stdout) == answer.size() && std::fflush(stdout) == 0 ? 0 : 1;
} catch (...) {
    return 1;
}
