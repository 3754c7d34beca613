#pragma once

#include "core/project/project.h"

#include <QWidget>

class QTreeView;

namespace gantry {

/// A form's field for choosing one task, by typing words from its id or name.
class TaskChooser : public QWidget {
    Q_OBJECT

public:
    explicit TaskChooser(const Project& project);

    /// None until one is chosen.
    TaskId task() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Model;

    Model* m_model;
    QTreeView* m_list;
};

} // namespace gantry
