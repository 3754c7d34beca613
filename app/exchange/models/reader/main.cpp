// gantry-reader FORMAT FILE MEMORY_BYTES UNIT UP ENCODING
//
// Parses one model for Gantry, which starts it, and answers on standard output. See reader_process.h.

#include "app/exchange/models/model_transfer.h"
#include "app/exchange/models/reader/model_readers.h"
#include "app/exchange/models/reader_main.h"
#include "core/base/path_text.h"

namespace gantry {
namespace {

std::string answerTo(const std::vector<std::string>& arguments)
{
    const ReadOptions options{
        .unit = fromWord<LengthUnit>(arguments[4]), .up = fromWord<UpAxis>(arguments[5]), .encoding = arguments[6]};
    return packModel(readModel(arguments[1], pathFrom(arguments[2]), options));
}

} // namespace
} // namespace gantry

int main(int argc, char** argv)
try {
    return gantry::runReader(argc, argv,
                             {.reads = "models",
                              .arguments = 6,
                              .memoryArgument = 3,
                              .answer = gantry::answerTo,
                              .packError = gantry::packError});
} catch (...) {
    return 1;
}
