#pragma once

#include <QString>

#include <vector>

namespace gantry {

struct RecentProject {
    QString name;
    QString location; ///< A whole path, or a URL with no password.
};

bool isServerLocation(const QString& location);

/// The latest first, without files that have gone.
std::vector<RecentProject> recentProjects();
void rememberProject(const RecentProject& project);

} // namespace gantry
