#include "app/exchange/models/reader_main.h"

#include "app/platform/process.h"
#include "core/base/number_text.h"

#include <QCoreApplication>

#include <fmt/format.h>

#include <cstdio>

namespace gantry {
namespace {

std::string answerOf(const ReaderProgram& program, const std::vector<std::string>& arguments)
{
    const std::uint64_t memoryBytes = QString::fromStdString(arguments[program.memoryArgument]).toULongLong();
    // Made while there is memory for it.
    std::string lackOfMemory =
        program.packError({.cause = "reading it needs more than the " + formatCount(memoryBytes / 1'000'000) +
                                    " MB of memory allowed, or than is free; if the file is sound, split the model"});
    confineThisProcess(memoryBytes);
    try {
        return program.answer(arguments);
    } catch (const Error& error) {
        return program.packError(error.facts());
    } catch (const std::bad_alloc&) {
        return lackOfMemory;
    }
}

} // namespace

int runReader(int argc, char** argv, const ReaderProgram& program)
{
    const QCoreApplication application(argc, argv);
    std::vector<std::string> arguments;
    for (const QString& argument : QCoreApplication::arguments()) {
        arguments.push_back(argument.toStdString());
    }
    if (arguments.size() != program.arguments + 1) {
        fmt::print(stderr, "Gantry starts this program to read {}. Use: gantry import PROJECT FILE\n", program.reads);
        return 2;
    }
    const std::string answer = answerOf(program, arguments);
    return std::fwrite(answer.data(), 1, answer.size(), stdout) == answer.size() && std::fflush(stdout) == 0 ? 0 : 1;
}

} // namespace gantry
