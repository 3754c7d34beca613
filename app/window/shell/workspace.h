#pragma once

#include "app/document/document.h"
#include "core/scene/solids.h"

#include <QObject>

#include <map>

namespace gantry {

/// A project made ready to show, which is slow enough to do off the interface thread.
struct OpenedProject {
    explicit OpenedProject(std::shared_ptr<Document> opened);

    std::shared_ptr<Document> document;
    Scene scene; ///< On its telling date.
    Solids solids;
};

/// What all panels look at: the open project, the date and the one selection. Panels never talk to each other.
class Workspace : public QObject {
    Q_OBJECT

public:
    void open(OpenedProject opened);
    void close();

    /// Null with no project open. A job holds its own copy of the pointer.
    const std::shared_ptr<Document>& document() const { return m_document; }
    const Scene& scene() const { return m_scene; }
    const Project& project() const { return m_scene.project(); }

    /// Catches up with the scene when asked, so playing costs it nothing. Always the same object.
    const Solids& solids();

    /// None without a schedule.
    const std::optional<Period>& period() const { return m_period; }

    /// Inside the period or, without a schedule, endOfTime.
    SiteTime time() const { return m_scene.time(); }
    void setTime(SiteTime time);

    /// In order of id; never groups.
    const std::vector<ObjectId>& selection() const { return m_selection; }
    bool isSelected(ObjectId object) const;
    void select(std::vector<ObjectId> objects);
    void toggle(ObjectId object);

    /// The task through which the selection was made, if it was.
    TaskId selectedTask() const { return m_selectedTask; }

    /// Selects the objects of the task and of all tasks under it.
    void selectTask(TaskId task);

    /// Objects shown in these colours, with all else ghosted. Usually none.
    const std::map<ObjectId, Colour>& highlight() const { return m_highlight; }
    void setHighlight(std::map<ObjectId, Colour> colours);

signals:
    /// Another project, or none. timeChanged and selectionChanged follow this and projectChanged.
    void projectReplaced();
    void projectChanged(const gantry::Change& change);
    void timeChanged();
    void selectionChanged();
    void highlightChanged();

private:
    void replace(std::shared_ptr<Document> document, Scene scene, Solids solids);
    void follow(const Change& change);
    SiteTime clamped(SiteTime time) const;

    std::shared_ptr<Document> m_document;
    std::unique_ptr<QObject> m_listener; ///< Takes with it the changes still queued from a closed project.
    Scene m_scene;
    Solids m_solids;
    std::optional<Period> m_period;
    std::vector<ObjectId> m_selection;
    TaskId m_selectedTask;
    std::map<ObjectId, Colour> m_highlight;
};

} // namespace gantry
