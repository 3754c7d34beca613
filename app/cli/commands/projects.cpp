#include "app/cli/commands.h"

#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "core/base/number_text.h"
#include "db/server_projects.h"

#include <fmt/format.h>

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& /*progress*/)
{
    const ServerProjects found = projectsOnServer(arguments.project());
    if (arguments.wantsJson()) {
        return {jsonText({{"version", found.version},
                          {"login", found.login},
                          {"encrypted", found.encrypted},
                          {"projects", found.databases}})};
    }
    std::string text = printable(fmt::format("Connected to PostgreSQL {} as {}, {}. You can open {}.", found.version,
                                             found.login, found.encrypted ? "with TLS" : "without TLS",
                                             counted(found.databases.size(), "project"))) +
                       '\n';
    for (const std::string& database : found.databases) {
        text += "  " + printable(database) + '\n';
    }
    return {text};
}

} // namespace

Command projectsCommand()
{
    return {.name = "projects",
            .topic = Topic::Team,
            .summary = "Test the connection to a server, and list its projects; the URL needs no database",
            .examples = {"gantry projects postgresql://me@server"},
            .run = run};
}

} // namespace gantry
