#pragma once

#include "tests/support/files.h"

#include <QStringList>

namespace gantry {

/// Runs one of PostgreSQL's own programs, and throws its output if it fails.
void runPostgresProgram(const std::string& name, const QStringList& arguments);

/// A server for one test, which may crash it. It listens only on a socket in its own folder.
class OwnServer {
public:
    OwnServer();
    OwnServer(const OwnServer&) = delete;
    OwnServer& operator=(const OwnServer&) = delete;
    ~OwnServer();

    std::string url(const std::string& database) const;
    std::string log() const { return contentsOf(m_folder / "log"); }

    /// Ends all its processes with SIGKILL.
    void kill();
    void start();

private:
    int control(const std::string& program, const QStringList& arguments) const;

    ScratchFolder m_folder;
};

} // namespace gantry
