#include "app/window/routes/route_commands.h"

#include "app/exchange/route_file.h"
#include "app/window/routes/route_finder.h"
#include "app/window/routes/route_forms.h"
#include "app/window/routes/route_session.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/file_choice.h"
#include "core/scene/route_edits.h"

#include <cmath>

namespace gantry {
namespace {

/// In plan. None if the project has no crane.
CraneId nearestCrane(const Project& project, const Route& route)
{
    const Vec3 place = installedBounds(project, route.objects).centre();
    const auto metresTo = [&](const Crane& crane) {
        return std::hypot(crane.base.x - place.x, crane.base.y - place.y);
    };
    const Crane* nearest = nullptr;
    for (const Crane& crane : project.table<Crane>()) {
        if (nearest == nullptr || metresTo(crane) < metresTo(*nearest)) {
            nearest = &crane;
        }
    }
    return nearest != nullptr ? nearest->id : CraneId();
}

} // namespace

RouteCommands::RouteCommands(const Shell& shell, Viewport& viewport, RouteSession& session)
    : QObject(&session), m_shell(shell), m_session(session)
{
    addMakers(viewport);
    addEditors();
    connect(&session, &RouteSession::changed, &shell.commands, &Commands::update);
}

void RouteCommands::addMakers(Viewport& viewport)
{
    const auto canMake = [this] { return m_shell.withSelection()() && m_shell.withSchedule()(); };
    const auto add = [&](const QString& name, const QString& text, const QString& shortText, const QString& tip,
                         SimpleMove move) {
        m_shell.commands.add(
            {.name = name, .text = text, .shortText = shortText, .tip = tip, .enabled = canMake, .run = [this, move] {
                 make(move);
             }});
    };
    auto* finder = new RouteFinder(m_shell, viewport, m_session);
    m_shell.commands.add({.name = "route-find",
                          .text = tr("F&ind a Route…"),
                          .shortText = tr("Find…"),
                          .tip = tr("Search for a clear way from where the selection starts to its place"),
                          .enabled = canMake,
                          .run = [this, finder] { finder->ask(routeOfSelection()); }});
    m_shell.commands.require(Role::Planner, {"route-find"});
    add("route-lower", tr("&Lower from Above"), tr("Lower"),
        tr("Give the selection a route straight down into its place"), SimpleMove::Lower);
    add("route-slide", tr("&Slide In"), tr("Slide"), tr("Give the selection a level route from its clearest side"),
        SimpleMove::Slide);
    add("route-lift", tr("Lift, S&wing and Set"), tr("Lift"),
        tr("Give the selection a route from open ground near by, over all in between"), SimpleMove::Lift);
    m_shell.commands.add({.name = "route-import",
                          .text = tr("Route from &File…"),
                          .shortText = tr("From File…"),
                          .tip = tr("Give the selection a route from a table of keys"),
                          .enabled = canMake,
                          .run = [this] { importKeys(); }});
}

void RouteCommands::addEditors()
{
    const auto hasRoute = [this] { return m_session.motion().has_value(); };
    Commands& commands = m_shell.commands;
    commands.add({.name = "route-settings",
                  .text = tr("Route Se&ttings…"),
                  .shortText = tr("Settings…"),
                  .tip = tr("The route's task, hours, crane and weights"),
                  .enabled = hasRoute,
                  .run = [this] { editSettings(); }});
    commands.add({.name = "route-add-key",
                  .text = tr("Add &Key"),
                  .tip = tr("Add a key at the instant shown, or halfway to the next key"),
                  .keys = {Qt::Key_Insert},
                  .enabled = hasRoute,
                  .run = [this] { m_session.addKey(); }});
    commands.add({.name = "route-remove-key",
                  .text = tr("Remove Ke&y"),
                  .enabled = [this] { return m_session.motion() && m_session.motion()->route.keys.size() > 2; },
                  .run = [this] { m_session.removeKey(); }});
    commands.add({.name = "route-pace", .text = tr("E&ven Out the Pace"), .enabled = hasRoute, .run = [this] {
                      m_session.paceEvenly();
                  }});
    commands.add(
        {.name = "route-export", .text = tr("E&xport Keys…"), .enabled = hasRoute, .run = [this] { exportKeys(); }});
    commands.add({.name = "route-delete",
                  .text = tr("Delete R&oute"),
                  .shortText = tr("Delete"),
                  .enabled = hasRoute,
                  .run = [this] { m_session.removeRoute(); }});
}

/// If the selection is the chosen route's load, that route, which keeps its hours and crane.
Route RouteCommands::routeOfSelection() const
{
    const Workspace& workspace = m_shell.workspace;
    if (m_session.motion() && m_session.motion()->route.objects == workspace.selection() && !workspace.selectedTask()) {
        return m_session.motion()->route;
    }
    const Task* picked = workspace.project().find(workspace.selectedTask());
    return {.task = picked != nullptr && !picked->summary ? picked->id
                                                          : likeliestTask(workspace.project(), workspace.selection()),
            .objects = workspace.selection()};
}

void RouteCommands::make(SimpleMove move)
{
    const auto save = [this, move](const Route& route) {
        m_session.save([route, move](const Project& project) {
            Route made = route;
            made.keys = simpleRouteKeys(project, route, {move});
            return made;
        });
    };
    Route route = routeOfSelection();
    // The crane decides where a lift starts and how it swings, so it is settled before the keys are made.
    const CraneId offered =
        move == SimpleMove::Lift && !route.crane ? nearestCrane(m_shell.workspace.project(), route) : CraneId();
    if (offered) {
        route.crane = offered;
    }
    route.task && !offered ? save(route) : askAboutRoute(m_shell, route, save);
}

void RouteCommands::importKeys()
{
    const FileChoice choice{.title = tr("Route from File"), .filters = {tr("Tables (*.csv *.tsv *.txt *.xlsx)")}};
    chooseFiles(m_shell.window, choice, [this](const QStringList& files) {
        Route route = routeOfSelection();
        route.keys = readRouteFile(toPath(files.first()));
        askAboutRoute(m_shell, route,
                      [this](const Route& whole) { m_session.save([whole](const Project&) { return whole; }); });
    });
}

void RouteCommands::exportKeys()
{
    const FileChoice choice{FileChoice::Purpose::Save, tr("Export Keys"), {tr("CSV (*.csv)")}, "route.csv"};
    chooseFiles(m_shell.window, choice, [this, keys = m_session.motion().value().route.keys](const QStringList& files) {
        writeRouteFile(toPath(files.first()), keys);
        emit m_shell.jobs.notice(tr("Wrote %1").arg(files.first()));
    });
}

void RouteCommands::editSettings()
{
    askAboutRoute(m_shell, m_session.motion().value().route, [this](const Route& edited) {
        m_session.save([edited](const Project& project) {
            Route route = edited;
            route.keys = routeWithId(project, edited.id).keys;
            return route;
        });
    });
}

} // namespace gantry
