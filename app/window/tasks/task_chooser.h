#pragma once

#include "core/project/project.h"

#include <QWidget>

class QListWidget;

namespace gantry {

/// A form's field for choosing one task, by typing a part of its id or name.
class TaskChooser : public QWidget {
    Q_OBJECT

public:
    explicit TaskChooser(const Project& project);

    /// None until one is chosen.
    TaskId task() const;

private:
    void narrow(const QString& text);

    QListWidget* m_list;
};

} // namespace gantry
