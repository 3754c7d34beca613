#include "app/window/egress/egress_tools.h"

#include "app/window/egress/egress_layer.h"
#include "app/window/egress/egress_panel.h"
#include "app/window/egress/egress_point_form.h"
#include "app/window/egress/way_session.h"
#include "app/window/roam/roam_controls.h"
#include "app/window/roam/walk_start.h"
#include "app/window/shell/docks.h"
#include "app/window/viewport/viewport.h"
#include "core/analysis/egress/egress_edits.h"

#include <QAction>
#include <QCoreApplication>
#include <QDockWidget>

namespace gantry {
namespace {

class EgressTools : public QObject {
    Q_DECLARE_TR_FUNCTIONS(EgressTools)

public:
    EgressTools(const Shell& shell, Viewport& viewport, Docks& docks)
        : QObject(&viewport), m_shell(shell), m_viewport(viewport), m_docks(docks), m_roaming(viewport.roaming()),
          m_session(new WaySession(
              shell.workspace, [this] { return m_roaming.settings(); }, this)),
          m_panel(new EgressPanel(shell, viewport, *m_session))
    {
        addWayCommands();
        addPlaceCommands();
        m_panel->addButtons();
        auto* layer = new EgressLayer(viewport, shell.workspace, *m_session);
        const QDockWidget& dock = docks.add({.name = "egress", .title = tr("Egress"), .shownAtFirst = false}, m_panel);
        connect(&dock, &QDockWidget::visibilityChanged, layer, [this, layer](bool isVisible) {
            layer->setShowsPoints(isVisible);
            if (!isVisible) {
                m_panel->endHighlight();
            }
        });
        connect(m_session, &WaySession::changed, this, [this] { m_shell.commands.update(); });
    }

private:
    void addWayCommands()
    {
        Commands& commands = m_shell.commands;
        m_viewport.addToolCommand({.name = "egress-find",
                                   .text = tr("Find a &Way on Foot"),
                                   .shortText = tr("Find Way"),
                                   .tip = tr("Pick two floors, and see the shortest way between them on each date"),
                                   .enabled = m_shell.withObjects(),
                                   .run = [this] { pickWay(); }});
        commands.add({.name = "egress-walk",
                      .text = tr("Wa&lk the Way"),
                      .shortText = tr("Walk It"),
                      .enabled = [this] { return m_session->canBeWalked(); },
                      .run =
                          [this] {
                              m_panel->endHighlight();
                              m_roaming.walkAlong(m_session->way()->path, m_session->way()->openGround);
                          }});
        commands.add({.name = "egress-clear",
                      .text = tr("Clear the Wa&y"),
                      .shortText = tr("Clear"),
                      .enabled = [this] { return m_session->ends().has_value(); },
                      .run = [this] { clear(); }});
    }

    void addPlaceCommands()
    {
        Commands& commands = m_shell.commands;
        const auto hasPoint = [this] { return m_shell.workspace.stored().find(m_panel->currentPoint()) != nullptr; };
        m_viewport.addToolCommand({.name = "egress-muster",
                                   .text = tr("Add M&uster Point"),
                                   .shortText = tr("Add Muster Point"),
                                   .enabled = m_shell.withObjects(),
                                   .run = [this] { pickPlace("egress-muster", EgressPointKind::Muster); }});
        m_viewport.addToolCommand({.name = "egress-work",
                                   .text = tr("Add W&ork Place"),
                                   .shortText = tr("Add Work Place"),
                                   .enabled = m_shell.withObjects(),
                                   .run = [this] { pickPlace("egress-work", EgressPointKind::Work); }});
        commands.add(
            {.name = "egress-edit",
             .text = tr("Change Muster Point or Work Place…"),
             .shortText = tr("Change…"),
             .enabled = hasPoint,
             .run = [this] { EgressPointForm::ask(m_shell, m_shell.workspace.stored().at(m_panel->currentPoint())); }});
        commands.add({.name = "egress-remove",
                      .text = tr("Remove Muster Point or Work Place"),
                      .shortText = tr("Remove"),
                      .enabled = hasPoint,
                      .run = [this] {
                          clear();
                          m_shell.commit([id = m_panel->currentPoint()](const Project& project) {
                              return removeEgressPoint(project, id);
                          });
                      }});
        commands.add({.name = "egress-check",
                      .text = tr("C&heck Egress"),
                      .shortText = tr("Check"),
                      .tip = tr("Find the days on which a work place is cut off, or too far from a muster point"),
                      .enabled = m_shell.withObjects(),
                      .run = [this] { check(); }});
        commands.require(Role::Planner, {"egress-muster", "egress-work", "egress-edit", "egress-remove"});
    }

    void clear()
    {
        m_session->setEnds({});
        m_panel->endHighlight();
    }

    void check()
    {
        m_docks.bringUp("egress");
        if (hasMusterPoints(m_shell.workspace.project())) {
            m_panel->check(m_roaming.settings());
        } else {
            emit m_shell.jobs.notice(tr("Add a muster point first."));
        }
    }

    /// Where the model ends, the open ground is a floor too.
    std::optional<Vec3> floorAt(const Pixel& pixel) const
    {
        if (const std::optional<SurfaceHit> hit = m_viewport.hitAt(pixel)) {
            if (hit->normal.z >= steepestFloorCosine) {
                return hit->point;
            }
        } else if (const std::optional<double> ground = openGroundFor(m_shell.workspace.scene())) {
            constexpr double farthestMetres = 5000;
            const ViewRay ray = rayThrough(m_viewport.camera(), pixel, m_viewport.view());
            if (const double metres = (*ground - ray.origin.z) / ray.direction.z;
                metres > 0 && metres < farthestMetres) {
                return Vec3(ray.at(metres).x, ray.at(metres).y, *ground);
            }
        }
        emit m_shell.jobs.notice(tr("That is no floor. To see into a building, cut a section or hide its roof."));
        return std::nullopt;
    }

    void pickWay()
    {
        clear();
        m_docks.bringUp("egress");
        const auto clicked = [this](const Pixel& pixel) {
            const std::optional<Vec3> floor = floorAt(pixel);
            if (floor && !m_session->ends()) {
                m_session->setEnds(WayEnds{.from = *floor});
                m_viewport.setPrompt(tr("Click the floor where the way ends."));
            } else if (floor) {
                m_session->setEnds(WayEnds{m_session->ends()->from, floor, openGroundFor(m_shell.workspace.scene())});
                m_viewport.endTool();
            }
        };
        const auto ended = [this] {
            if (m_session->ends() && !m_session->ends()->to) {
                clear();
            }
        };
        m_viewport.startTool({.name = "egress-find",
                              .prompt = tr("Click the floor where the way starts."),
                              .clicked = clicked,
                              .ended = ended});
    }

    void pickPlace(const QString& command, EgressPointKind kind)
    {
        m_docks.bringUp("egress");
        m_viewport.startTool({.name = command,
                              .prompt = kind == EgressPointKind::Muster ? tr("Click the floor where people gather.")
                                                                        : tr("Click the floor where people work."),
                              .clicked = [this, kind](const Pixel& pixel) {
                                  if (const std::optional<Vec3> floor = floorAt(pixel)) {
                                      EgressPointForm::ask(m_shell, {.kind = kind, .point = *floor});
                                      m_viewport.endTool();
                                  }
                              }});
    }

    Shell m_shell;
    Viewport& m_viewport;
    Docks& m_docks;
    RoamControls& m_roaming;
    WaySession* m_session;
    EgressPanel* m_panel;
};

} // namespace

void addEgressTools(const Shell& shell, Viewport& viewport, Docks& docks)
{
    new EgressTools(shell, viewport, docks);
}

} // namespace gantry
