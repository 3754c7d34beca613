#include "app/window/shell/workspace.h"

#include "app/window/shell/solids_update.h"
#include "core/project/id_set.h"
#include "core/scene/telling_date.h"
#include "core/schedule/task_queries.h"

#include <QCoreApplication>

namespace gantry {
namespace {

std::vector<ObjectId> sortedOnce(std::vector<ObjectId> objects)
{
    const bool isSo = std::ranges::adjacent_find(objects, std::greater_equal()) == objects.end();
    return isSo ? std::move(objects) : IdSet<Object>(objects).ids();
}

std::vector<ObjectId> objectsUnder(const Project& project, TaskId top)
{
    LineageTest<Task> isUnder(project, [top](const Task& task) { return task.id == top; });
    IdSet<Task> tasks;
    for (const Task& task : project.tasks()) {
        if (isUnder(task.id)) {
            tasks.insert(task.id);
        }
    }
    IdSet<Object> objects;
    for (const Link& link : project.links()) {
        if (tasks.contains(link.task)) {
            objects.insert(link.object);
        }
    }
    return objects.ids();
}

/// Lasts as long as one project is open.
struct ProjectListener : QObject {
    SolidsUpdate solids;
};

SolidsUpdate& solidsUpdateOf(QObject& listener)
{
    return static_cast<ProjectListener&>(listener).solids;
}

} // namespace

OpenedProject::OpenedProject(std::shared_ptr<Document> opened)
    : document(std::move(opened)), scene(document->snapshot())
{
    document->moveToThread(QCoreApplication::instance()->thread());
    scene.setTime(tellingDate(scene));
    solids.follow(scene);
}

void Workspace::open(OpenedProject opened)
{
    replace(std::move(opened.document), std::move(opened.scene), std::move(opened.solids));
}

void Workspace::close()
{
    replace(nullptr, Scene(), Solids());
}

void Workspace::replace(std::shared_ptr<Document> document, Scene scene, Solids solids)
{
    m_listener = std::make_unique<ProjectListener>();
    m_document = std::move(document);
    m_scene = std::move(scene);
    m_solids = std::move(solids);
    m_stored = project();
    m_preview.reset();
    m_dates = Dates::Current;
    m_tints.clear();
    m_period = schedulePeriod(project());
    m_scene.setTime(clamped(time()));
    m_selection.clear();
    m_selectedTask = {};
    // These signal, so nothing of the last project may be left by now.
    setAppearance({});
    setHighlight({});
    if (m_document) {
        connect(m_document.get(), &Document::changed, m_listener.get(),
                [this](const Change& change) { follow(change); });
    }
    emit projectReplaced();
    emit timeChanged();
    emit selectionChanged();
}

void Workspace::follow(const Change& change)
{
    // The document may be further on by now. Applying the change keeps the panels in step with what they are told.
    change.applyTo(m_stored);
    m_preview.reset();
    show();
}

void Workspace::setPreview(std::optional<Project> draft)
{
    if (draft || m_preview) {
        m_preview = std::move(draft);
        show();
    }
}

void Workspace::setDates(Dates dates)
{
    if (dates == Dates::Baseline) {
        requireBaseline(m_stored);
    }
    if (std::exchange(m_dates, dates) != dates) {
        show();
    }
}

void Workspace::setOverride(std::span<const ObjectId> objects, const Pose& shift)
{
    const std::uint64_t before = m_scene.version();
    m_scene.setOverride(objects, shift);
    if (m_scene.version() != before) {
        emit overridesChanged();
    }
}

void Workspace::clearOverrides()
{
    m_scene.clearOverrides();
    emit overridesChanged();
}

void Workspace::show()
{
    Project next = m_preview.value_or(m_stored);
    if (m_dates == Dates::Baseline && std::ranges::any_of(next.tasks(), hasBaseline)) {
        next = atBaseline(next);
    } else {
        m_dates = Dates::Current;
    }
    const Change change({}, project(), next);
    m_scene.setProject(std::move(next));
    if (m_listener) {
        solidsUpdateOf(*m_listener).follow(change, project(), m_solids);
    }

    const bool hadSchedule = m_period.has_value();
    m_period = schedulePeriod(project());
    m_scene.setTime(clamped(hadSchedule ? time() : tellingDate(m_scene)));

    if (project().find(m_selectedTask) == nullptr) {
        m_selectedTask = {};
    }
    if (m_selectedTask && change.touches<Task, Link>()) {
        m_selection = objectsUnder(project(), m_selectedTask);
    }
    if (change.touches<Object>()) {
        const auto isGone = [this](ObjectId id) {
            const Object* object = project().find(id);
            return object == nullptr || object->isGroup();
        };
        std::erase_if(m_selection, isGone);
        Appearance left = m_appearance;
        std::erase_if(left.hidden, isGone);
        std::erase_if(left.isolated, isGone);
        setAppearance(std::move(left));
    }

    emit projectChanged(change);
    emit timeChanged();
    emit selectionChanged();
}

const Solids& Workspace::solids()
{
    if (m_listener) {
        solidsUpdateOf(*m_listener).finish(m_solids);
    }
    m_solids.follow(m_scene);
    return m_solids;
}

SiteTime Workspace::clamped(SiteTime time) const
{
    return m_period ? std::clamp(time, m_period->start, m_period->finish) : endOfTime;
}

void Workspace::setTime(SiteTime time)
{
    if (clamped(time) != m_scene.time()) {
        m_scene.setTime(clamped(time));
        emit timeChanged();
    }
}

bool Workspace::isSelected(ObjectId object) const
{
    return std::ranges::binary_search(m_selection, object);
}

void Workspace::select(std::vector<ObjectId> objects)
{
    m_selection = sortedOnce(std::move(objects));
    m_selectedTask = {};
    emit selectionChanged();
}

void Workspace::toggle(ObjectId object)
{
    std::vector<ObjectId> objects = m_selection;
    if (std::erase(objects, object) == 0) {
        objects.push_back(object);
    }
    select(std::move(objects));
}

void Workspace::setHighlight(std::map<ObjectId, Colour> colours)
{
    if (colours != m_highlight) {
        m_highlight = std::move(colours);
        emit highlightChanged();
    }
}

void Workspace::setTints(std::map<ObjectId, Colour> colours)
{
    if (colours != m_tints) {
        m_tints = std::move(colours);
        emit highlightChanged();
    }
}

void Workspace::setAppearance(Appearance appearance)
{
    appearance.hidden = sortedOnce(std::move(appearance.hidden));
    appearance.isolated = sortedOnce(std::move(appearance.isolated));
    if (appearance != m_appearance) {
        m_appearance = std::move(appearance);
        emit appearanceChanged();
    }
}

void Workspace::selectTask(TaskId task)
{
    m_selection = objectsUnder(project(), task);
    m_selectedTask = project().find(task) != nullptr ? task : TaskId();
    emit selectionChanged();
}

} // namespace gantry
