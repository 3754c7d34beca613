#pragma once

#include "app/window/properties/property_rows.h"
#include "app/window/shell/shell.h"
#include "core/project/summary.h"

namespace gantry {

class EmptyHint;
class LatestWork;
struct PropertyTally;
struct SelectionFacts;

/// All that is known of the selection or, with nothing selected, of the project. An admin edits it in place. Whatever
/// takes long to add up is left to the background.
class PropertiesPanel : public PropertyRows {
    Q_OBJECT

public:
    explicit PropertiesPanel(const Shell& shell);

private:
    void rebuild();
    void showProject(bool keepsPlace);
    void showSelection(bool keepsPlace);
    void showRows(bool keepsPlace, const std::function<void()>& fill);
    void addProject();
    void addTask(const Task& task);
    void addSelection(const SelectionFacts* facts);
    void addLooks(const SelectionFacts& facts, const Object* only);
    void addWorks(const SelectionFacts& facts);
    void addProperties(const SelectionFacts& facts);
    void addProperty(const QString& name, const PropertyTally& tally, std::size_t objects);
    void addCommand(const QString& text, const QString& name);
    void showState();
    void setValue(const QString& key, const QString& value);

    Shell m_shell;
    EmptyHint* m_hint;
    LatestWork* m_work;
    QTreeWidgetItem* m_stateRow = nullptr;

    // What the rows are about.
    std::vector<ObjectId> m_objects;
    TaskId m_task;
    std::uint64_t m_itemsVersion = 0;
    std::vector<std::size_t> m_items; ///< Of the scene, for those objects. Empty until they have been found.

    std::optional<ProjectSummary> m_summary;
    std::uint64_t m_summaryVersion = 0;
};

} // namespace gantry
