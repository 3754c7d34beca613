#pragma once

#include "app/window/shell/shell.h"

#include <QTreeWidget>

namespace gantry {

class EmptyHint;

/// All that is known of the selection or, with nothing selected, of the project.
class PropertiesPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit PropertiesPanel(const Shell& shell);

private:
    void rebuild();
    void addProject();
    void addTask(const Task& task);
    void addObject(std::size_t item);
    void addObjects();
    void addShape();
    void addTasksOfSelection();
    void addProperties(const QString& heading, std::span<const Property> properties);
    void showState();

    QTreeWidgetItem& addWide(const QString& text);
    void addHint(const QString& text);
    void addHeading(const QString& text);
    QTreeWidgetItem& addRow(const QString& name, const QString& value);

    Shell m_shell;
    EmptyHint* m_hint;
    QTreeWidgetItem* m_stateRow = nullptr;
};

} // namespace gantry
