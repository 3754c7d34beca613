#pragma once

#include "app/window/shell/shell.h"

class QMenu;

namespace gantry {

class GanttView;

/// The commands for how the chart looks: its marks, columns, scale and folds. Marks and columns are remembered.
class ChartCommands : public QObject {
    Q_OBJECT

public:
    ChartCommands(const Shell& shell, GanttView& view);

private:
    void addMarks();
    void addColumns();
    void addZooms();
    QMenu& addMenu(const QString& name, const QString& text);
    QAction& addSwitch(const QString& name, const QString& text, bool isUsuallyOn, const std::function<void()>& follow);
    void zoom(double factor);

    Shell m_shell;
    GanttView& m_view;
};

} // namespace gantry
