#pragma once

#include "app/cli/command.h"

namespace gantry {

// Each is in a file of its name under commands/.
Command demoCommand();
Command editCommand();
Command importCommand();
Command infoCommand();
Command linkCommand();
Command newCommand();
Command objectsCommand();
Command openCommand();
Command pictureCommand();
Command rayCommand();
Command reportCommand();
Command rulesCommand();
Command tasksCommand();
Command unlinkCommand();
Command walkCommand();

/// In the order of the help.
inline std::vector<Command> allCommands()
{
    return {newCommand(),     demoCommand(),  importCommand(), openCommand(),    infoCommand(),
            objectsCommand(), tasksCommand(), linkCommand(),   unlinkCommand(),  rulesCommand(),
            editCommand(),    rayCommand(),   walkCommand(),   pictureCommand(), reportCommand()};
}

} // namespace gantry
