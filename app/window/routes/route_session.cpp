#include "app/window/routes/route_session.h"

#include "app/actions/route_changes.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/form_dialog.h"
#include "core/project/route_keys.h"
#include "core/scene/route_edits.h"

#include <cmath>

namespace gantry {

RouteSession::RouteSession(const Shell& shell, QObject* parent) : QObject(parent), m_shell(shell)
{
    connect(&shell.workspace, &Workspace::projectReplaced, this, [this] {
        m_route = {};
        reload();
    });
    connect(&shell.workspace, &Workspace::projectChanged, this, [this](const Change& change) {
        if (change.touches<Route, Task, Object, Crane>()) {
            reload();
        }
    });
}

void RouteSession::reload()
{
    m_shell.workspace.setOverride(std::exchange(m_displaced, {}), {});
    m_motion.reset();
    const Project& project = m_shell.workspace.project();
    if (const Route* route = project.find(m_route); route != nullptr && !route->keys.empty()) {
        m_motion.emplace(project, *route);
        m_key = std::min(m_key, route->keys.size() - 1);
    }
    emit changed();
}

SiteTime RouteSession::timeOf(const RouteKey& key) const
{
    const Period& period = m_motion.value().period;
    return period.start +
           std::chrono::seconds(std::llround(key.at * static_cast<double>((period.finish - period.start).count())));
}

void RouteSession::choose(RouteId route)
{
    m_route = route;
    m_key = 0;
    reload();
    if (m_motion) {
        chooseKey(0);
    }
}

void RouteSession::chooseKey(std::size_t key)
{
    m_key = key;
    m_shell.workspace.setTime(timeOf(m_motion.value().route.keys.at(key)));
    emit changed();
}

void RouteSession::tryKey(const RouteKey& key)
{
    m_shell.workspace.setTime(timeOf(key));
    const double at = m_motion.value().fractionAt(m_shell.workspace.time());
    const Pose saved = shiftOf(keyAt(m_shell.workspace.project().at(m_route).keys, at), m_motion->bounds.centre());
    m_motion->route.keys.at(m_key) = key;
    m_displaced = m_motion->route.objects;
    m_shell.workspace.setOverride(m_displaced, m_motion->shiftAt(at) * saved.inverse());
    emit changed();
}

void RouteSession::dropTrial()
{
    reload();
}

void RouteSession::saveKey(std::size_t index, const RouteKey& key)
{
    std::vector<RouteKey> keys = m_motion.value().route.keys;
    keys.at(index) = key;
    saveKeys(std::move(keys), index);
}

void RouteSession::addKey()
{
    std::vector<RouteKey> keys = m_motion.value().route.keys;
    // At the instant shown, if that is between two keys. Otherwise halfway along the chosen key's leg.
    double at = m_motion->fractionAt(m_shell.workspace.time());
    const auto isNow = [&](const RouteKey& key) { return timeOf(key) == m_shell.workspace.time(); };
    if (at == 0 || at == 1 || std::ranges::any_of(keys, isNow)) {
        const std::size_t leg = std::min(m_key, keys.size() - 2);
        at = (keys[leg].at + keys[leg + 1].at) / 2;
    }
    const auto place = keys.insert(std::ranges::upper_bound(keys, at, {}, &RouteKey::at), keyAt(keys, at));
    const auto index = static_cast<std::size_t>(place - keys.begin());
    saveKeys(std::move(keys), index);
}

void RouteSession::removeKey()
{
    std::vector<RouteKey> keys = m_motion.value().route.keys;
    keys.erase(keys.begin() + static_cast<std::ptrdiff_t>(m_key));
    keys.front().at = 0;
    keys.back().at = 1;
    const std::size_t next = std::min(m_key, keys.size() - 1);
    saveKeys(std::move(keys), next);
}

void RouteSession::paceEvenly()
{
    std::vector<RouteKey> keys = m_motion.value().route.keys;
    gantry::paceEvenly(keys, glm::length(m_motion->bounds.size()) / 2);
    saveKeys(std::move(keys), m_key);
}

void RouteSession::saveKeys(std::vector<RouteKey> keys, std::size_t chosen)
{
    if (const std::optional<KeyFault> fault = firstKeyFault(keys)) {
        refuse(tr("Key %1: %2.").arg(fault->key + 1).arg(toQt(fault->cause)));
    }
    m_shell.commit([id = m_route, keys = std::move(keys),
                    seen = m_shell.workspace.stored().at(m_route).keys](const Project& project) {
        Route route = routeWithId(project, id);
        if (route.keys != seen) {
            refuse(
                tr("The route has changed meanwhile, so nothing was saved. Look at it as it is now, and try again."));
        }
        route.keys = keys;
        return saveRouteChange(project, route);
    });
    // This runs whether the change was saved or refused.
    m_shell.jobs.runQuietly([this, id = m_route, chosen](const Progress&) -> Jobs::Finish {
        return [this, id, chosen] {
            reload();
            if (m_motion && m_route == id && chosen < m_motion->route.keys.size()) {
                chooseKey(chosen);
            }
        };
    });
}

void RouteSession::removeRoute()
{
    m_shell.commit([id = m_route](const Project& project) { return removeRouteChange(project, id); });
}

void RouteSession::save(std::function<Route(const Project&)> make, bool isAllNew)
{
    const auto work = [this, isAllNew, document = m_shell.workspace.document(), basis = openFormsBasis(),
                       make = std::move(make)](const Progress& progress) -> Jobs::Finish {
        RouteId id;
        bool isNew = false;
        const Change change = document->commit(
            [&](const Project& project) {
                const Route route = make(project);
                isNew = isAllNew || !route.id;
                return saveRouteChange(project, route, &id);
            },
            progress, basis);
        const std::vector<std::string> warnings = routeWarnings(document->snapshot(), id);
        return [this, document, id, isNew, notice = toQt(warnings.empty() ? change.summary() : warnings.front())] {
            if (document == m_shell.workspace.document()) {
                choose(id);
                emit m_shell.jobs.notice(notice);
                if (isNew) {
                    emit added();
                }
            }
        };
    };
    m_shell.jobs.run(tr("Saving the route"), work);
}

} // namespace gantry
