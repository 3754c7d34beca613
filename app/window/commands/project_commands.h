#pragma once

#include "app/window/shell/shell.h"

class QMenu;

namespace gantry {

/// Making, opening and closing projects.
class ProjectCommands : public QObject {
    Q_OBJECT

public:
    explicit ProjectCommands(const Shell& shell);

    void open(const QString& location);

    /// A server's is offered in the form first, since its password is not remembered.
    void openRecent(const QString& location);
    void listRecent(QMenu& menu);

    /// Takes in what others have committed.
    void refresh();

private:
    using Opener = std::function<std::unique_ptr<Document>(const Progress&)>;

    void openWith(const QString& title, Opener opener);
    void openDemo();
    void askNew();
    void askOpen();
    void askServer(const QString& url);
    void remember();

    Shell m_shell;
};

/// The project's own name or, with none, its file's.
QString projectName(const Workspace& workspace);

/// For file dialogs.
QString projectFilter();

} // namespace gantry
