#pragma once

#include "core/project/change.h"

namespace gantry {

/// Throws if there is none.
const Note& noteNumbered(const Project& project, NoteId id);

/// Where a note goes that is given only its object: the middle of its highest triangle.
Vec3 pinPointOf(const Project& project, ObjectId object);

/// Adds the note, or replaces the one with its id. Throws if its text is blank or its point implausible.
NoteId putNote(Project& draft, Note note);

Change saveNoteChange(const Project& project, Note note);
Change removeNoteChange(const Project& project, NoteId note);

} // namespace gantry
