#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

class TransformSession;

/// Edits of the selected objects, and undo.
class EditCommands : public QObject {
    Q_OBJECT

public:
    explicit EditCommands(const Shell& shell);

    TransformSession& session() const { return *m_session; }

private:
    using Summary = std::optional<std::string> (Document::*)() const;

    std::optional<std::string> summary(Summary which) const;
    void replay(void (Document::*step)(const Progress&), Summary which, const QString& notice);
    void showSummaries();
    void askProperty();
    void deleteSelection();

    Shell m_shell;
    TransformSession* m_session;
};

} // namespace gantry
