#include "app/cli/commands.h"

#include "app/platform/process.h"
#include "db/server_address.h"
#include "db/store.h"

#include <QByteArray>
#include <QtGlobal>

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress&)
{
    // A project that cannot be reached is reported here in the terminal, with exit status 1.
    Store::connect(arguments.project());
    std::string location = arguments.project();
    if (isServerUrl(location)) {
        // Anyone on this computer can read a program's arguments, but not its environment.
        qputenv(projectVariable, QByteArray::fromStdString(location));
        location = ServerAddress(location).displayName();
    }
    replaceProcess(siblingProgram("gantry-gui"), {"--", location});
}

} // namespace

Command openCommand()
{
    return {.name = "open",
            .topic = Topic::Project,
            .summary = "Show the project in the window",
            .examples = {"gantry open plant.gantry"},
            .run = run};
}

} // namespace gantry
