#include "app/cli/commands.h"

#include "app/cli/terminal.h"
#include "app/document/document.h"

#include <QCoreApplication>

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress&)
{
    // A project that cannot be opened is reported here in the terminal, with exit status 1.
    Document::open(arguments.project());
    replaceProcess(QCoreApplication::applicationDirPath().toStdString() + "/gantry-gui", {"--", arguments.project()});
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
