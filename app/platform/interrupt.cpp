#include "app/platform/terminal.h"

#include <atomic>
#include <csignal>

namespace gantry {
namespace {

std::atomic<bool> interrupted = false;

extern "C" void noteInterrupt(int signal)
{
    interrupted = true;
    std::signal(signal, SIG_DFL);
}

} // namespace

bool wasInterrupted()
{
    [[maybe_unused]] static const auto installed = std::signal(SIGINT, noteInterrupt);
    return interrupted;
}

} // namespace gantry
