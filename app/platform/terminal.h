#pragma once

namespace gantry {

// What the command line needs of the operating system.

/// Makes standard output and error carry UTF-8, with lines that end in a line feed, to a terminal and a pipe alike.
void prepareStandardStreams();

bool standardErrorIsTerminal();

/// From the first call on, Ctrl-C only makes this true, so that a job can tidy up. A second Ctrl-C ends the program.
bool wasInterrupted();

/// The Qt platform plugin that has this system's fonts and works with no display.
const char* qtPlatformForCommands();

} // namespace gantry
