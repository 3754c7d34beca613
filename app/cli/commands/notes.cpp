#include "app/cli/commands.h"

#include "app/cli/text_output.h"
#include "app/cli/view_output.h"
#include "app/document/document.h"

namespace gantry {
namespace {

Output run(const Arguments& arguments, const Progress& progress)
{
    const Project project = Document::open(arguments.project(), progress)->snapshot();
    Json list = Json::array();
    std::vector<TextRow> rows{{"Note", "Written", "By", "At", "On", "Text"}};
    for (const Note& note : project.table<Note>()) {
        list.push_back(noteJson(project, note));
        rows.push_back({std::to_string(note.id.value), timeText(note.time), note.author, pointText(note.point),
                        note.object ? project.at(note.object).name : "", note.text});
    }
    if (arguments.wantsJson()) {
        return {jsonText({{"notes", list}})};
    }
    return {list.empty() ? "There are no notes. Pin one with `gantry note PROJECT --at X,Y,Z --text TEXT`.\n"
                         : tableText(rows)};
}

} // namespace

Command notesCommand()
{
    return {.name = "notes",
            .topic = Topic::Project,
            .summary = "List the notes that are pinned in the scene",
            .examples = {"gantry notes plant.gantry"},
            .run = run};
}

} // namespace gantry
