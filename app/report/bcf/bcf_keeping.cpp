#include "app/report/bcf/bcf_keeping.h"

#include "app/render/saved_view.h"
#include "app/report/bcf/bcf_identity.h"
#include "app/report/report_text.h"
#include "core/project/installed_bounds.h"
#include "core/project/note_edits.h"

#include <QString>
#include <fmt/format.h>

#include <set>

namespace gantry {
namespace {

constexpr qsizetype longestTitleInAName = 60;
constexpr std::size_t guidDigitsInAName = 8;

std::string lastLineFor(const BcfTopic& topic)
{
    return "BCF topic " + topic.guid;
}

std::string textOf(const BcfTopic& topic)
{
    std::vector<std::string> lines{
        topic.title, topic.description,
        joinedFacts({topic.status, topic.assignee.empty() ? "" : "Assigned to " + topic.assignee}, ". ")};
    for (const BcfComment& comment : topic.comments) {
        lines.push_back(joinedFacts(
            {joinedFacts({comment.author, comment.time ? shortDate(*comment.time) : ""}, ", "), comment.text}, ": "));
    }
    lines.push_back(lastLineFor(topic));
    return joinedFacts(lines, "\n");
}

/// It tells topics with one title apart, and finds a view again when its topic's title has changed.
std::string nameEnding(const BcfTopic& topic, std::size_t viewpoint)
{
    return fmt::format("(BCF {}{})", guidFrom(topic.guid).substr(0, guidDigitsInAName),
                       viewpoint > 0 ? fmt::format(", {}", viewpoint + 1) : "");
}

std::string shortTitle(const BcfTopic& topic)
{
    const QList<uint> letters = QString::fromStdString(topic.title).simplified().toUcs4().mid(0, longestTitleInAName);
    return QString::fromStdU32String({letters.begin(), letters.end()}).trimmed().toStdString();
}

} // namespace

BcfKeeper::BcfKeeper(Project& draft, Signature importer) : m_draft(draft), m_importer(std::move(importer))
{
    for (const Object& object : draft.objects()) {
        for (const Object* owner = &object; owner != nullptr && !object.isGroup(); owner = draft.find(owner->parent)) {
            if (!owner->guid.empty()) {
                m_byGuid.emplace(owner->guid, object.id);
            }
        }
    }
    for (const Note& note : draft.table<Note>()) {
        m_notes[note.text.substr(note.text.rfind('\n') + 1)] = note.id;
    }
}

std::vector<ObjectId> BcfKeeper::objectsOf(std::span<const BcfComponent> components) const
{
    std::set<ObjectId> objects;
    for (const BcfComponent& component : components) {
        for (auto [found, end] = m_byGuid.equal_range(component.ifcGuid); found != end; ++found) {
            objects.insert(found->second);
        }
    }
    return {objects.begin(), objects.end()};
}

SavedView BcfKeeper::viewOf(const BcfViewpoint& viewpoint) const
{
    Camera camera = *viewpoint.camera;
    const std::vector<ObjectId> selected = objectsOf(viewpoint.selected);
    if (!selected.empty()) {
        const double depth = glm::dot(installedBounds(m_draft, selected).centre() - camera.eye, camera.forward());
        if (camera.orthographic) {
            // There the focus sets the scale, so the eye moves instead.
            camera.eye += camera.forward() * (depth - camera.focusMetres);
        } else if (depth > 0.1) {
            camera.focusMetres = depth;
        }
    }
    Appearance appearance{.sections = viewpoint.sections};
    (viewpoint.showsAll ? appearance.hidden : appearance.isolated) = objectsOf(viewpoint.exceptions);
    return savedViewOf(camera, appearance);
}

Note BcfKeeper::noteOf(const BcfTopic& topic) const
{
    Note note{.text = textOf(topic),
              .author = topic.author.empty() ? m_importer.author : topic.author,
              .time = topic.created.value_or(m_importer.time)};
    if (!topic.viewpoints.empty()) {
        const BcfViewpoint& first = topic.viewpoints.front();
        const std::vector<ObjectId> selected = objectsOf(first.selected);
        note.object = selected.empty() ? ObjectId() : selected.front();
        if (first.camera) {
            note.point = cameraOf(viewOf(first)).target();
        } else if (!selected.empty()) {
            note.point = installedBounds(m_draft, selected).centre();
        }
    }
    return note;
}

BcfKeeper::Outcome BcfKeeper::keep(const BcfTopic& topic, std::span<const StoredPicture> thumbnails)
{
    const Table<Note> notesBefore = m_draft.table<Note>();
    const Table<SavedView> viewsBefore = m_draft.table<SavedView>();
    NoteId& noteId = m_notes[lastLineFor(topic)];
    Note note = noteOf(topic);
    const Note* old = notesBefore.find(noteId);
    if (old != nullptr) {
        // Someone may have moved it to a better place.
        note = {old->id, old->point, old->object, std::move(note.text), old->author, old->time};
    }
    noteId = putNote(m_draft, std::move(note));

    for (std::size_t index = 0; index < topic.viewpoints.size(); ++index) {
        if (!topic.viewpoints[index].camera) {
            continue;
        }
        const std::string ending = nameEnding(topic, index);
        const auto earlier =
            std::ranges::find_if(viewsBefore, [&](const SavedView& one) { return one.name.ends_with(ending); });
        SavedView view = viewOf(topic.viewpoints[index]);
        view.id = earlier == viewsBefore.end() ? SavedViewId() : earlier->id;
        view.name = joinedFacts({shortTitle(topic), ending}, " ");
        view.thumbnail = thumbnails[index].bytes || !view.id ? thumbnails[index] : earlier->thumbnail;
        putView(m_draft, std::move(view));
    }
    if (old == nullptr) {
        return Outcome::Added;
    }
    const bool same = m_draft.table<Note>() == notesBefore && m_draft.table<SavedView>() == viewsBefore;
    return same ? Outcome::Same : Outcome::Changed;
}

} // namespace gantry
