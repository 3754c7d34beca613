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

/// Which dates drive the model.
enum class Dates { Current, Baseline };

/// What all panels look at: the open project, the date and the one selection. Panels never talk to each other.
class Workspace : public QObject {
    Q_OBJECT

public:
    void open(OpenedProject opened);
    void close();

    /// Null with no project open. A job holds its own copy of the pointer.
    const std::shared_ptr<Document>& document() const { return m_document; }

    /// Whether the user has that role or a greater one. With no project open, nothing is forbidden.
    bool may(Role role) const { return !m_document || m_document->role() >= role; }

    const Scene& scene() const { return m_scene; }

    /// What is shown: the stored project or a preview, with the chosen dates.
    const Project& project() const { return m_scene.project(); }
    const Project& stored() const { return m_stored; }

    /// Shows a draft in place of the stored project, until it is called with none or the stored project changes.
    /// Panels hear of this and of setDates as of any other change.
    void setPreview(std::optional<Project> draft);
    bool showsPreview() const { return m_preview.has_value(); }

    /// Throws if baseline dates are asked for and no task has any.
    void setDates(Dates dates);
    Dates dates() const { return m_dates; }

    /// See Scene::setOverride.
    void setOverride(std::span<const ObjectId> objects, const Pose& shift);
    void clearOverrides();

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

    /// Objects shown in these colours, with all else as usual. A highlight outranks them.
    const std::map<ObjectId, Colour>& tints() const { return m_tints; }
    void setTints(std::map<ObjectId, Colour> colours);

    /// What the view hides, cuts away and colours. It is not stored, except in a saved view.
    const Appearance& appearance() const { return m_appearance; }
    void setAppearance(Appearance appearance);

signals:
    /// Another project, or none. timeChanged and selectionChanged follow this and projectChanged.
    void projectReplaced();
    void projectChanged(const gantry::Change& change);
    void timeChanged();
    void selectionChanged();
    void highlightChanged(); ///< Or the tints.
    void overridesChanged();
    void appearanceChanged();

private:
    void replace(std::shared_ptr<Document> document, Scene scene, Solids solids);
    void follow(const Change& change);
    void show();
    SiteTime clamped(SiteTime time) const;

    std::shared_ptr<Document> m_document;
    std::unique_ptr<QObject> m_listener; ///< Takes with it the changes still queued from a closed project.
    Project m_stored;
    std::optional<Project> m_preview;
    Dates m_dates = Dates::Current;
    Scene m_scene;
    Solids m_solids;
    std::optional<Period> m_period;
    std::vector<ObjectId> m_selection;
    TaskId m_selectedTask;
    std::map<ObjectId, Colour> m_highlight;
    std::map<ObjectId, Colour> m_tints;
    Appearance m_appearance;
};

} // namespace gantry
