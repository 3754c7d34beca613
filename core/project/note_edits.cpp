#include "core/project/note_edits.h"

#include "core/base/error.h"
#include "core/project/folded_text.h"

#include <fmt/format.h>

namespace gantry {

const Note& noteNumbered(const Project& project, NoteId id)
{
    const Note* note = project.find(id);
    if (note == nullptr) {
        throw Error({.cause = fmt::format("there is no note {}", id.value)});
    }
    return *note;
}

Vec3 pinPointOf(const Project& project, ObjectId object)
{
    const Object& holder = project.at(object);
    const Mesh& mesh = project.meshOf(holder);
    const auto middleOf = [&](const Triangle& corners) {
        return holder.pose.toWorld(
            (Vec3(mesh.vertices[corners[0]]) + Vec3(mesh.vertices[corners[1]]) + Vec3(mesh.vertices[corners[2]])) /
            3.0);
    };
    return middleOf(std::ranges::max(mesh.triangles, {}, [&](const Triangle& one) { return middleOf(one).z; }));
}

NoteId putNote(Project& draft, Note note)
{
    note.text = std::string(trimmed(note.text));
    if (note.text.empty()) {
        throw Error({.cause = "a note needs some text"});
    }
    if (!isPlausible(note.point)) {
        throw Error({.cause = "a note must be within 100,000 km of the origin"});
    }
    if (draft.find(note.object) == nullptr) {
        note.object = {};
    }
    return draft.put(std::move(note));
}

Change saveNoteChange(const Project& project, Note note)
{
    const std::string_view verb = note.id ? "Change" : "Add";
    Project draft = project;
    const NoteId id = putNote(draft, std::move(note));
    return {fmt::format("{} note {}", verb, id.value), project, draft};
}

Change removeNoteChange(const Project& project, NoteId note)
{
    Project draft = project;
    draft.table<Note>().remove(noteNumbered(project, note).id);
    return {fmt::format("Delete note {}", note.value), project, draft};
}

} // namespace gantry
