#include "tests/support/locations.h"

#include <cstdlib>
#include <random>

namespace gantry {

void PrintTo(Backend backend, std::ostream* stream)
{
    *stream << (backend == Backend::File ? "File" : "Server");
}

std::string testServer()
{
    const char* url = std::getenv("GANTRY_TEST_SERVER");
    return url != nullptr ? url : "";
}

void OnBothBackends::SetUp()
{
    if (GetParam() == Backend::Server) {
        SKIP_WITHOUT_SERVER();
    }
}

std::string OnBothBackends::freshLocation() const
{
    const std::string name = "plant" + std::to_string(std::random_device()());
    return GetParam() == Backend::File ? (folder / (name + ".gantry")).string() : testServer() + "/" + name;
}

} // namespace gantry
