#pragma once

#include "app/window/shell/shell.h"

#include <QDialog>

class QLabel;
class QTreeWidget;

namespace gantry {

/// Lists the project's models, and places, renames or removes one. It leaves the window free, so that the view can be
/// turned to check a placement.
class ModelsDialog : public QDialog {
    Q_OBJECT

public:
    explicit ModelsDialog(const Shell& shell);

signals:
    void refreshWanted(const QString& model);

private:
    void fill();
    void showChosen();
    ModelId chosen() const;
    void askPlace();
    void askName();
    void askRemove();

    Shell m_shell;
    QTreeWidget* m_list;
    QLabel* m_deleted;
    QList<QWidget*> m_needChoice;
};

} // namespace gantry
