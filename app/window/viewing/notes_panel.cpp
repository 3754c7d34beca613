#include "app/window/viewing/notes_panel.h"

#include "app/render/view_framing.h"
#include "app/window/shell/text.h"
#include "app/window/viewing/note_pins.h"
#include "app/window/viewport/viewport.h"
#include "app/window/widgets/form_dialog.h"
#include "core/project/note_edits.h"
#include "db/wall_clock.h"

#include <QAction>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QShortcut>

namespace gantry {
namespace {

// How far off a note is seen from: far enough to tell what it is on.
constexpr double nearestMetres = 6;
constexpr double farthestMetres = 40;
constexpr double sizesAway = 2.5;

constexpr qsizetype longestListedText = 240;

} // namespace

NotesPanel::NotesPanel(const Shell& shell, Viewport& viewport)
    : ListPanel(shell, "notes"), m_viewport(viewport), m_pins(new NotePins(shell.workspace, viewport))
{
    list().setAccessibleName(tr("Notes"));
    list().setSpacing(fontMetrics().height() / 4);
    list().setTextElideMode(Qt::ElideNone);
    addCommands();
    arrange({"note-add", {"notes-edit", "notes-move", "notes-delete"}},
            tr("Pin a remark to a place in the plant, for everyone who opens the project."));

    connect(m_pins, &NotePins::clicked, this, [this](NoteId note) {
        setCurrentId(note.value);
        emit wanted();
    });
    connect(m_pins, &NotePins::doubleClicked, &shell.commands["notes-edit"], &QAction::trigger);
    connect(&shell.workspace, &Workspace::projectReplaced, this, &NotesPanel::listNotes);
    connect(&shell.workspace, &Workspace::projectChanged, this, [this](const Change& change) {
        if (change.touches<Note>()) {
            listNotes();
        }
    });
    listNotes();
}

void NotesPanel::addCommands()
{
    Commands& commands = shell().commands;
    const auto hasNote = [this] { return currentId() != 0; };
    const auto add = [this] {
        pickPlace("note-add", tr("Click where the note belongs."),
                  [this](const SurfaceHit& hit) { askForText({.point = hit.point, .object = hit.object}); });
    };
    m_viewport.addToolCommand({.name = "note-add",
                               .text = tr("Add &Note"),
                               .tip = tr("Pin a note to a place that you click"),
                               .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                               .enabled = shell().withObjects(),
                               .run = add});
    QAction& pins = commands.add({.name = "note-pins", .text = tr("Show Note &Pins"), .run = [this] {
                                      m_pins->setShown(shell().commands["note-pins"].isChecked());
                                  }});
    pins.setCheckable(true);
    pins.setChecked(true);
    commands.add({.name = "notes-edit", .text = tr("&Edit Note…"), .enabled = hasNote, .run = [this] {
                      askForText(current());
                  }});
    m_viewport.addToolCommand({.name = "notes-move",
                               .text = tr("&Move Note"),
                               .tip = tr("Pin the chosen note to another place"),
                               .enabled = hasNote,
                               .run = [this] { moveCurrent(); }});
    commands.add({.name = "notes-delete", .text = tr("&Delete Note"), .enabled = hasNote, .run = [this] {
                      shell().commit(
                          [id = current().id](const Project& project) { return removeNoteChange(project, id); });
                  }});
}

void NotesPanel::listNotes()
{
    refill([this] {
        for (const Note& note : shell().workspace.project().table<Note>()) {
            const QString whole = toQt(note.text).simplified();
            const QString text = whole.size() > longestListedText ? whole.left(longestListedText) + "…" : whole;
            addItem(note.id.value, tr("%1  ·  %2, %3\n%4")
                                       .arg(QString::number(note.id.value), toQt(note.author).simplified(),
                                            Wording::date(note.time), text))
                .setToolTip(plainToolTip(toQt(note.text)));
        }
    });
}

const Note& NotesPanel::current() const
{
    return noteNumbered(shell().workspace.project(), NoteId{currentId()});
}

void NotesPanel::pickPlace(const QString& tool, const QString& prompt, std::function<void(const SurfaceHit&)> picked)
{
    const auto clicked = [this, picked = std::move(picked)](const Pixel& pixel) {
        if (const std::optional<SurfaceHit> hit = m_viewport.hitAt(pixel)) {
            m_viewport.endTool();
            picked(*hit);
        }
    };
    m_viewport.startTool({.name = tool, .prompt = prompt, .clicked = clicked});
}

void NotesPanel::askForText(const Note& note)
{
    const Object* object = shell().workspace.project().find(note.object);
    const QString place = object != nullptr
                              ? tr("On %1, at %2.").arg(Wording::name(*object), Wording::point(note.point))
                              : tr("At %1.").arg(Wording::point(note.point));
    auto* form = new FormDialog(shell().window, note.id ? tr("Edit Note") : tr("Add Note"), place, tr("Save"));
    auto* field = new QPlainTextEdit(toQt(note.text));
    field->setObjectName("text");
    field->setTabChangesFocus(true);
    field->setPlaceholderText(tr("Ctrl+Enter saves"));
    field->setMaximumHeight(fontMetrics().height() * 8);
    field->moveCursor(QTextCursor::End);
    form->addRow(tr("Note"), field);
    connect(new QShortcut(Qt::CTRL | Qt::Key_Return, form), &QShortcut::activated, form, &FormDialog::accept);
    form->ask([this, field, note] {
        if (field->toPlainText().trimmed().isEmpty()) {
            refuse(tr("Write something, or cancel."));
        }
        shell().commit([note, text = field->toPlainText().toStdString(),
                        author = shell().workspace.document()->userName()](const Project& project) {
            Note next = note.id
                            ? noteNumbered(project, note.id)
                            : Note{.point = note.point, .object = note.object, .author = author, .time = wallClock()};
            next.text = text;
            return saveNoteChange(project, std::move(next));
        });
        emit wanted();
    });
}

void NotesPanel::moveCurrent()
{
    pickPlace("notes-move", tr("Click where the note belongs."), [this, id = current().id](const SurfaceHit& hit) {
        shell().commit([id, hit](const Project& project) {
            Note moved = noteNumbered(project, id);
            moved.point = hit.point;
            moved.object = hit.object;
            return saveNoteChange(project, std::move(moved));
        });
    });
}

void NotesPanel::reveal(const Note& note)
{
    Workspace& workspace = shell().workspace;
    Appearance appearance = workspace.appearance();
    if (!keeps(appearance.sections, note.point, 0.02)) {
        appearance.sections.clear();
    }
    if (const std::optional<std::size_t> item = workspace.scene().itemOf(note.object)) {
        std::erase(appearance.hidden, note.object);
        if (!appearance.isolated.empty()) {
            appearance.isolated.push_back(note.object);
        }
        // To when it is first there and whole.
        if (const std::span<const Work> work = workspace.scene().work(*item); !workspace.scene().isPresent(*item)) {
            const Work first = std::ranges::min(work, {}, [](const Work& one) { return one.period.finish; });
            workspace.setTime(first.kind == LinkKind::Build ? first.period.finish : first.period.start);
        }
    }
    workspace.setAppearance(std::move(appearance));
}

void NotesPanel::goTo(std::int64_t id)
{
    const Note note = noteNumbered(shell().workspace.project(), NoteId{id});
    reveal(note);
    const Scene& scene = shell().workspace.scene();
    const std::optional<std::size_t> item = scene.itemOf(note.object);
    const double size = item ? glm::length(scene.items()[*item].bounds.size()) : nearestMetres;
    m_pins->open(note.id);
    m_viewport.flyTo(cameraOnPoint(m_viewport.camera(), m_viewport.shown(), note.point,
                                   std::clamp(sizesAway * size, nearestMetres, farthestMetres)));
}

} // namespace gantry
