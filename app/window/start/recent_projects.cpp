#include "app/window/start/recent_projects.h"

#include "db/server_address.h"

#include <QFileInfo>
#include <QSettings>

namespace gantry {
namespace {

constexpr std::size_t mostRemembered = 6;

} // namespace

bool isServerLocation(const QString& location)
{
    return isServerUrl(location.toStdString());
}

std::vector<RecentProject> recentProjects()
{
    QSettings settings;
    std::vector<RecentProject> projects;
    const int count = settings.beginReadArray("recent");
    for (int index = 0; index < count; ++index) {
        settings.setArrayIndex(index);
        const QString location = settings.value("location").toString();
        if (isServerLocation(location) || QFileInfo::exists(location)) {
            projects.push_back({settings.value("name").toString(), location});
        }
    }
    return projects;
}

void rememberProject(const RecentProject& project)
{
    std::vector<RecentProject> projects = recentProjects();
    std::erase_if(projects, [&](const RecentProject& other) { return other.location == project.location; });
    projects.insert(projects.begin(), project);
    projects.resize(std::min(projects.size(), mostRemembered));

    QSettings settings;
    settings.remove("recent");
    settings.beginWriteArray("recent");
    for (int index = 0; const RecentProject& each : projects) {
        settings.setArrayIndex(index++);
        settings.setValue("name", each.name);
        settings.setValue("location", each.location);
    }
    settings.endArray();
}

} // namespace gantry
