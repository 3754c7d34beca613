#pragma once

#include "app/cli/command.h"

namespace gantry {

// Each is in a file of its name under commands/.
Command clashCommand();
Command clashTestsCommand();
Command demoCommand();
Command editCommand();
Command findingsCommand();
Command importCommand();
Command infoCommand();
Command linkCommand();
Command newCommand();
Command objectsCommand();
Command openCommand();
Command pictureCommand();
Command rayCommand();
Command reportCommand();
Command reviewCommand();
Command rulesCommand();
Command tasksCommand();
Command unlinkCommand();
Command walkCommand();

/// In the order of the help.
inline std::vector<Command> allCommands()
{
    return {newCommand(),     demoCommand(),  importCommand(),   openCommand(),   infoCommand(),
            objectsCommand(), tasksCommand(), linkCommand(),     unlinkCommand(), rulesCommand(),
            editCommand(),    clashCommand(), findingsCommand(), reviewCommand(), clashTestsCommand(),
            rayCommand(),     walkCommand(),  pictureCommand(),  reportCommand()};
}

} // namespace gantry
