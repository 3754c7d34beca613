#include "app/cli/commands.h"

#include "app/cli/json_output.h"
#include "app/cli/text_output.h"
#include "db/roles.h"
#include "db/store.h"

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& /*progress*/)
{
    if (arguments.has("NAME") != arguments.has("--role")) {
        throw UsageError("user", "give NAME and --role together, or neither to list the users");
    }
    Store store = Store::connect(arguments.project());
    std::vector<User> users;
    if (const std::optional<Role> role = arguments.choice<Role>("--role")) {
        users = setRole(store, {arguments.text("NAME"), *role});
    } else {
        users = usersOf(store);
    }
    Json list = Json::array();
    std::vector<TextRow> rows{{"User", "Role"}};
    for (const User& user : users) {
        list.push_back({{"name", user.name}, {"role", wordFor(user.role)}});
        rows.push_back({user.name, std::string(wordFor(user.role))});
    }
    return {arguments.wantsJson() ? jsonText({{"users", list}}) : tableText(rows)};
}

} // namespace

Command userCommand()
{
    return {.name = "user",
            .topic = Topic::Team,
            .summary = "List a server project's users, or give a login a role",
            .options = {{"NAME", "NAME", "A login that the server has"},
                        {.names = "--role",
                         .value = "WORD",
                         .help = "What it may do",
                         .choices = {"viewer", "planner", "admin", "none"}}},
            .examples = {"gantry user postgresql://me@server/plant",
                         "gantry user postgresql://me@server/plant planning --role planner"},
            .run = run};
}

} // namespace gantry
