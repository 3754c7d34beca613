// platform_probe JOB
//
// The child process of the platform tests. It does one job, and says what it saw.

#include "app/platform/process.h"
#include "app/platform/terminal.h"
#include "tests/app/platform/awkward_words.h"

#include <algorithm>
#include <iostream>
#include <thread>

namespace gantry {
namespace {

constexpr std::size_t megabyte = 1'000'000;

void tryToAllocate(std::size_t bytes)
{
    void* volatile memory = operator new(bytes, std::nothrow);
    std::cout << (memory != nullptr ? "given\n" : "refused\n");
    operator delete(memory);
}

int run(const std::string& job, const std::vector<std::string>& words)
{
    if (job == "echo") {
        prepareStandardStreams();
        for (const std::string& word : words) {
            std::cout << word << '\n';
        }
        return static_cast<int>(words.size());
    }
    if (job == "hand-over") {
        std::vector<std::string> arguments = awkwardWords();
        arguments.insert(arguments.begin(), "echo");
        replaceProcess(siblingProgram("platform_probe"), arguments);
    }
    if (job == "terminal") {
        std::cout << standardErrorIsTerminal();
        return 0;
    }
    confineThisProcess(500 * megabyte);
    if (job == "bytes") {
        for (int byte = 0; byte < 256; ++byte) {
            std::cout.put(static_cast<char>(byte));
        }
    } else if (job == "allocate") {
        tryToAllocate(100 * megabyte);
        tryToAllocate(600 * megabyte);
    } else if (job == "linger") {
        std::cout << "confined\n" << std::flush;
        std::this_thread::sleep_for(std::chrono::seconds(30));
        std::cout << "outlived its parent\n";
    }
    return 0;
}

} // namespace
} // namespace gantry

int main(int argc, char** argv)
try {
    return gantry::run(argc > 1 ? argv[1] : "", {argv + std::min(argc, 2), argv + argc});
} catch (...) {
    return -1;
}
