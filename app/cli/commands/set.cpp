#include "app/cli/commands.h"

#include "app/actions/set_edits.h"
#include "app/cli/shared_options.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/project/named_records.h"
#include "core/project/set_references.h"

#include <fmt/format.h>

namespace gantry {
namespace {

void checkFlags(const Arguments& arguments)
{
    const auto given = [&](std::initializer_list<const char*> flags) {
        return std::ranges::count_if(flags, [&](const char* flag) { return arguments.has(flag); });
    };
    if (trimmed(arguments.text("NAME")).empty()) {
        throw UsageError("NAME", "the set's name is blank");
    }
    if (arguments.has("--rename") && trimmed(arguments.text("--rename")).empty()) {
        throw UsageError("--rename", "the new name is blank");
    }
    if (given({"--fixed", "--add", "--remove", "--rename", "--delete"}) > 1) {
        throw UsageError("set", "give only one of --fixed, --add, --remove, --rename and --delete");
    }
    if (arguments.has("--where") && given({"--rename", "--delete"}) > 0) {
        throw UsageError("--where", "it does not go with --rename or --delete");
    }
    if (given({"--where", "--fixed", "--rename", "--delete"}) == 0) {
        throw UsageError("set", "say which objects with --where");
    }
}

Change changeFor(const Project& project, const Arguments& arguments, Output& output)
{
    const std::string name = arguments.text("NAME");
    if (arguments.has("--delete")) {
        return deleteSetsChange(project, std::array{setNamed(project, name).id});
    }
    if (arguments.has("--rename")) {
        ObjectSet renamed = setNamed(project, name);
        renamed.name = arguments.text("--rename");
        return saveSetChange(project, renamed);
    }
    if (!arguments.has("--where")) {
        return fixSetChange(project, setNamed(project, name).id);
    }
    const std::vector<ObjectId> objects = objectsToChange(project, arguments, output);
    if (arguments.has("--add")) {
        return addToSetChange(project, setNamed(project, name).id, objects);
    }
    if (arguments.has("--remove")) {
        return removeFromSetChange(project, setNamed(project, name).id, objects);
    }
    const auto* known = findNamed<ObjectSet>(project, name);
    return saveSetChange(project, {.id = known != nullptr ? known->id : ObjectSetId(),
                                   .name = known != nullptr ? known->name : name,
                                   .filter = arguments.has("--fixed") ? "" : arguments.text("--where"),
                                   .objects = objects});
}

Output run(const Arguments& arguments, const Progress& progress)
{
    checkFlags(arguments);
    Output output;
    const auto document = Document::open(arguments.project(), progress);
    document->commit([&](const Project& project) { return changeFor(project, arguments, output); }, progress);
    if (arguments.has("--delete")) {
        const std::string name = arguments.text("NAME");
        output.text = outcomeText(arguments, {{"deleted", name}}, fmt::format("Deleted the set '{}'.", name));
        return output;
    }
    const Project project = document->snapshot();
    const ObjectSet& set = setNamed(project, arguments.text(arguments.has("--rename") ? "--rename" : "NAME"));
    const std::size_t count = membersOf(project, set).size();
    const std::string kind = set.filter.empty() ? "fixed" : "search";
    output.text = outcomeText(arguments, {{"name", set.name}, {"kind", kind}, {"objects", count}},
                              fmt::format("The {} set '{}' holds {}.", kind, set.name, counted(count, "object")));
    return output;
}

} // namespace

Command setCommand()
{
    return {.name = "set",
            .topic = Topic::Project,
            .summary = "Save objects as a set, which any filter can name as set=NAME, or change or delete one",
            .options = {{"NAME", "NAME", "The set. Saving replaces one of that name", true},
                        whereOption(false),
                        {"--fixed", "", "Keep the objects that are picked now, rather than the filter"},
                        {"--add", "", "Add what --where picks to a fixed set"},
                        {"--remove", "", "Take what --where picks out of a fixed set"},
                        {"--rename", "NAME", "Rename it, also in the sets, link rules and saved tests that use it"},
                        {"--delete", "", "Delete the set; its objects stay"}},
            .examples = {"gantry set plant.gantry Pumps --where \"name=*pump*\"",
                         "gantry set plant.gantry \"Heavy lifts\" --where \"weight>100\" --fixed",
                         "gantry set plant.gantry \"Heavy lifts\" --where \"name=Dome*\" --add"},
            .run = run};
}

} // namespace gantry
