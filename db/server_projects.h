#pragma once

#include <string>
#include <vector>

namespace gantry {

struct ServerProjects {
    std::string version;
    std::string login;
    bool encrypted = false;
    std::vector<std::string> databases; ///< Those that hold a project which this login can read, in order.
};

/// Connects to the server of a postgresql:// URL, which need name no database. Throws if it cannot.
ServerProjects projectsOnServer(const std::string& url);

} // namespace gantry
