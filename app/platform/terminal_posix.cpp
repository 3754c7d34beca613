#include "app/platform/terminal.h"

#include <unistd.h>

namespace gantry {

void prepareStandardStreams()
{
    // They pass bytes unchanged already.
}

bool standardErrorIsTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

const char* qtPlatformForCommands()
{
    return "offscreen";
}

} // namespace gantry
