#include "app/cli/terminal.h"

#include "core/base/error.h"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <system_error>

namespace gantry {
namespace {

std::atomic<bool> interrupted = false;

extern "C" void noteInterrupt(int signal)
{
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

} // namespace

bool standardErrorIsTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

bool wasInterrupted()
{
    [[maybe_unused]] static const auto installed = std::signal(SIGINT, noteInterrupt);
    return interrupted;
}

void replaceProcess(const std::string& program, std::vector<std::string> arguments)
{
    arguments.insert(arguments.begin(), program);
    std::vector<char*> pointers;
    pointers.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) {
        pointers.push_back(argument.data());
    }
    pointers.push_back(nullptr);
    execv(program.c_str(), pointers.data());
    throw Error({.file = program, .cause = "cannot be started: " + std::generic_category().message(errno)});
}

} // namespace gantry
