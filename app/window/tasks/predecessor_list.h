#pragma once

#include "core/schedule/working_time.h"

#include <QHash>
#include <QWidget>

class QComboBox;
class QCompleter;
class QLineEdit;
class QScrollArea;
class QVBoxLayout;

namespace gantry {

/// A form's field for a task's predecessors: a line for each, with its type and lag.
class PredecessorList : public QWidget {
    Q_OBJECT

public:
    PredecessorList(Project project, std::span<const Dependency> given);

    /// Without the lines that name no task. Throws if one cannot be read.
    std::vector<Dependency> predecessors() const;

private:
    struct Line {
        QWidget* holder;
        QLineEdit* task;
        QComboBox* type;
        QLineEdit* lag;
        Dependency given;
        QString givenTask; ///< While the text is as it came, the dependency is kept to the second.
        QString givenLag;
    };

    void addLine(const Dependency& given);

    Project m_project;
    WorkingTimes m_calendars;
    QHash<QString, TaskId> m_taskOfLabel;
    QCompleter* m_completer;
    QScrollArea* m_scroller;
    QVBoxLayout* m_layout;
    std::vector<Line> m_lines;
};

} // namespace gantry
