// gantry-reference VERSION writes the man page and the completions into the current folder.

#include "app/cli/commands.h"
#include "app/cli/reference/completions.h"
#include "app/cli/reference/man_page.h"

#include <fstream>
#include <iostream>

namespace {

bool write(const char* file, const std::string& text)
{
    return static_cast<bool>(std::ofstream(file) << text << std::flush);
}

} // namespace

int main(int argc, char** argv)
try {
    using namespace gantry;
    const std::vector<Command> commands = allCommands();
    const bool written = argc == 2 && write("gantry.1", manPage(commands, argv[1])) &&
                         write("gantry.bash", bashCompletion(commands)) && write("gantry.zsh", zshCompletion(commands));
    return written ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
