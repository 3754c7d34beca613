#include "app/cli/commands.h"

#include "app/cli/terminal.h"
#include "db/server_address.h"
#include "db/store.h"

#include <QCoreApplication>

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
    replaceProcess(QCoreApplication::applicationDirPath().toStdString() + "/gantry-gui", {"--", location});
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
