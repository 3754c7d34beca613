#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

/// Edits of the selected objects, and undo.
class EditCommands : public QObject {
    Q_OBJECT

public:
    explicit EditCommands(const Shell& shell);

private:
    using Summary = std::optional<std::string> (Document::*)() const;

    std::optional<std::string> summary(Summary which) const;
    void replay(void (Document::*step)(const Progress&), Summary which, const QString& notice);
    void showSummaries();
    void askProperty();
    void deleteSelection();

    Shell m_shell;
};

} // namespace gantry
