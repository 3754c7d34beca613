#pragma once

#include "app/window/shell/shell.h"

#include <QPointer>

namespace gantry {

/// Adding, changing and removing cranes.
class CraneCommands : public QObject {
    Q_OBJECT

public:
    explicit CraneCommands(const Shell& shell);

private:
    void add();
    void change();
    void askRemove();
    void showForm(const Crane& crane);

    /// Asks which, offering first the one that is selected.
    void chooseCrane(const QString& title, const QString& intro, const QString& verb,
                     std::function<void(CraneId)> chosen);
    CraneId selectedCrane() const;

    Shell m_shell;
    QPointer<QWidget> m_form; ///< There is one preview, and so one form at a time.
};

} // namespace gantry
