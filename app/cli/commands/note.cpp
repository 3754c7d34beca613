#include "app/cli/commands.h"

#include "app/cli/shared_options.h"
#include "app/cli/view_output.h"
#include "app/document/document.h"
#include "core/base/number_text.h"
#include "core/project/note_edits.h"
#include "db/wall_clock.h"

#include <fmt/format.h>

namespace gantry {
namespace {

void checkUsage(const Arguments& arguments)
{
    const bool places = arguments.has("--at") || arguments.has("--where");
    const bool changes = places || arguments.has("--text");
    if (!arguments.has("--id") && (arguments.has("--remove") || !places || !arguments.has("--text"))) {
        throw UsageError("note",
                         "a new note needs --text, and --at or --where; to change or remove one, give its --id");
    }
    if (arguments.has("--id") && changes == arguments.has("--remove")) {
        throw UsageError("note", "with --id, give either --remove or what to change: --text, --at or --where");
    }
}

/// With no --at, on top of the object.
void place(Note& note, const Project& project, const Arguments& arguments)
{
    if (arguments.has("--where")) {
        const std::vector<ObjectId> objects = pickedObjects(project, arguments);
        if (objects.size() != 1) {
            throw Error({.place = "--where",
                         .cause = fmt::format("'{}' picks {}, and a note is pinned to one", arguments.text("--where"),
                                              counted(objects.size(), "object"))});
        }
        note.object = objects.front();
    }
    if (arguments.has("--at") || arguments.has("--where")) {
        note.point = arguments.has("--at") ? arguments.point("--at").value() : pinPointOf(project, note.object);
    }
}

Output run(const Arguments& arguments, const Progress& progress)
{
    checkUsage(arguments);
    const NoteId id{arguments.wholeNumber("--id", 1, std::numeric_limits<std::int32_t>::max()).value_or(0)};
    const auto document = Document::open(arguments.project(), progress);
    const Change change = document->commit([&](const Project& project) {
        if (arguments.has("--remove")) {
            return removeNoteChange(project, id);
        }
        Note note = id ? noteNumbered(project, id) : Note{.author = document->userName(), .time = wallClock()};
        note.text = arguments.has("--text") ? arguments.text("--text") : note.text;
        place(note, project, arguments);
        return saveNoteChange(project, std::move(note));
    });
    if (arguments.has("--remove")) {
        return {outcomeText(arguments, {{"removed", static_cast<std::size_t>(id.value)}},
                            fmt::format("Removed note {}.", id.value))};
    }
    const Project project = document->snapshot();
    const Note& note = project.at(id ? id : change.of<Note>().front().id());
    return {arguments.wantsJson() ? jsonText(noteJson(project, note)) : fmt::format("Saved note {}.\n", note.id.value)};
}

} // namespace

Command noteCommand()
{
    return {.name = "note",
            .topic = Topic::Project,
            .summary = "Pin a note in the scene, or change or remove one",
            .options = {{"--text", "TEXT", "What it says"},
                        {"--at", "X,Y,Z", "Where it is pinned (default: on top of its object)"},
                        {"--where", "EXPR", "The one object that it is about"},
                        {"--id", "N", "The note to change, as `gantry notes` numbers it"},
                        {"--remove", "", "Remove that note"}},
            .examples = {"gantry note plant.gantry --at 21,0,20.6 --text \"Hatch stays open until the head is in\"",
                         "gantry note plant.gantry --id 2 --remove"},
            .run = run};
}

} // namespace gantry
