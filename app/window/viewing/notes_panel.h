#pragma once

#include "app/window/viewing/list_panel.h"

namespace gantry {

class NotePins;
class Viewport;

/// Lists the notes, and has the commands that pin, change and delete them.
class NotesPanel : public ListPanel {
    Q_OBJECT

public:
    NotesPanel(const Shell& shell, Viewport& viewport);

protected:
    /// Brings its place into sight, with the date, the hidden objects and the section if they are in the way.
    void goTo(std::int64_t id) override;

private:
    void addCommands();
    void listNotes();
    const Note& current() const;
    void pickPlace(const QString& tool, const QString& prompt, std::function<void(const SurfaceHit&)> picked);
    void askForText(const Note& note);
    void moveCurrent();
    void reveal(const Note& note);

    Viewport& m_viewport;
    NotePins* m_pins;
};

} // namespace gantry
