#pragma once

#include "app/window/shell/shell.h"

namespace gantry {

enum class ServerPurpose { Open, CopyTo };

/// Asks for a server, a login and a project, and can test them and list the projects. `location` fills it in.
/// `accepted` gets a URL, which may hold the password, and whether to make an empty project if there is none.
void askForServer(const Shell& shell, ServerPurpose purpose, const QString& location,
                  std::function<void(const std::string& url, bool create)> accepted);

} // namespace gantry
