#include "app/platform/terminal.h"

#include <windows.h>

#include <fcntl.h>
#include <io.h>

#include <cstdio>
#include <cstdlib>

namespace gantry {

void prepareStandardStreams()
{
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    // The console outlives this program, and keeps its code page for the next.
    static const UINT usualCodePage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(usualCodePage); });
}

bool standardErrorIsTerminal()
{
    // _isatty says yes to NUL as well.
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) != FALSE;
}

const char* qtPlatformForCommands()
{
    // Here "offscreen" finds no fonts, and every session has a desktop, if only an invisible one.
    return "windows";
}

} // namespace gantry
