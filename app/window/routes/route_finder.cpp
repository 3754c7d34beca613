#include "app/window/routes/route_finder.h"

#include "app/window/routes/route_forms.h"
#include "app/window/routes/route_session.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/viewport/viewport.h"
#include "app/window/widgets/form_dialog.h"
#include "app/window/widgets/message_box.h"
#include "core/scene/route_edits.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>

namespace gantry {
namespace {

/// From the centre of the installed bounds down to the load's lowest point, when it lies at those angles.
double depthOf(const Project& project, const Route& route, const Vec3& degrees)
{
    const Vec3 centre = installedBounds(project, route.objects).centre();
    const Pose turn = shiftOf({0, Vec3(0), degrees.x, degrees.y, degrees.z}, centre);
    Box bounds;
    for (const ObjectId id : route.objects) {
        bounds.add(boundsOf(project.meshOf(project.at(id)), turn * project.at(id).pose));
    }
    return centre.z - bounds.min.z;
}

/// With a start, if the route has one.
PlanQuery queryFor(const Project& project, const Route& route)
{
    PlanQuery query{.route = route};
    if (!route.keys.empty()) {
        const RouteKey& key = route.keys.front().offset == Vec3(0) ? route.keys.back() : route.keys.front();
        query.start = installedBounds(project, route.objects).centre() + key.offset;
        query.startDegrees = {key.yawDegrees, key.pitchDegrees, key.rollDegrees};
    }
    return query;
}

} // namespace

RouteFinder::RouteFinder(const Shell& shell, Viewport& viewport, RouteSession& session)
    : QObject(&session), m_shell(shell), m_viewport(viewport), m_session(session)
{
    connect(&shell.workspace, &Workspace::projectReplaced, this, [this] { m_last = {}; });
    connect(&shell.workspace, &Workspace::projectChanged, this, [this] { m_last.route = {}; });
}

QLineEdit& RouteFinder::addStart(FormDialog& form)
{
    auto* start = new QLineEdit;
    start->setObjectName("start");
    start->setPlaceholderText(tr("X, Y, Z of the ground under its middle"));
    auto* pick = new QPushButton(tr("&Pick in the View"));
    pick->setObjectName("pick-start");
    pick->setAutoDefault(false);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(start, 1);
    layout->addWidget(pick);
    row->setFocusProxy(start);
    form.addRow(tr("St&arts on"), row);
    connect(&m_shell.workspace, &Workspace::projectReplaced, &form, &QObject::deleteLater);
    connect(pick, &QPushButton::clicked, this,
            [this, start, asking = QPointer(&form), document = m_shell.workspace.document().get()] {
                asking->hide();
                m_viewport.startTool(
                    {.name = "route-start",
                     .prompt = tr("Click where the load is put down when it is delivered."),
                     .clicked =
                         [this, start, asking](const Pixel& pixel) {
                             if (const std::optional<SurfaceHit> hit = m_viewport.hitAt(pixel); hit && asking) {
                                 const Vec3 level = glm::round(hit->point * 100.0) / 100.0;
                                 start->setText(
                                     coordinatesText({level.x, level.y, std::round(hit->point.z * 1e4) / 1e4}));
                                 m_viewport.endTool();
                             }
                         },
                     .ended =
                         [this, asking, document] {
                             if (asking && document == m_shell.workspace.document().get()) {
                                 asking->open();
                             }
                         }});
            });
    return *start;
}

void RouteFinder::ask(Route route)
{
    const Project project = m_shell.workspace.stored();
    if (!route.id && route.task) {
        route = routeToPlan(project, route.objects, route.task);
    }
    const bool isAgain = m_last.route.objects == route.objects;
    const PlanQuery known = isAgain ? m_last : queryFor(project, route);
    auto* form = new FormDialog(m_shell.window, tr("Find a Route"),
                                tr("A clear way for %1 to its place, through the plant as it stands during the task.")
                                    .arg(toQt(loadName(project, route))),
                                tr("Find"));
    QLineEdit* start = &addStart(*form);
    if (isAgain || !route.keys.empty()) {
        start->setText(coordinatesText(
            glm::round((known.start - Vec3(0, 0, depthOf(project, route, known.startDegrees))) * 1e4) / 1e4));
    }
    std::vector<Vec3> attitudes{{0, 0, 0}, {90, 0, 0}, {0, 90, 0}, {0, 0, 90}};
    QComboBox* lying = &form->addChoice(
        "lying", tr("Co&mes"),
        {tr("As it is installed"), tr("Turned by a quarter"), tr("On its side, along X"), tr("On its side, along Y")});
    if (std::ranges::count(attitudes, known.startDegrees) == 0) {
        attitudes.push_back(known.startDegrees);
        lying->addItem(tr("As its route starts now"));
    }
    lying->setCurrentIndex(static_cast<int>(std::ranges::find(attitudes, known.startDegrees) - attitudes.begin()));
    QDoubleSpinBox* clearance = &form->addNumber("clearance", tr("Cl&earance"), tr(" m"), 100);
    clearance->setMinimum(0);
    clearance->setSingleStep(0.1);
    clearance->setValue(m_last.clearanceMetres);
    auto* direct = new QCheckBox(tr("Cut the corners between lifting, carrying and lowering"));
    direct->setObjectName("direct");
    direct->setChecked(m_last.direct);
    form->addRow({}, direct);
    const auto edited = addRouteFields(*form, project, known.route);
    QDoubleSpinBox* budget = &form->addNumber("budget", tr("&Give up after"), tr(" steps"), mostPlanSteps);
    budget->setDecimals(0);
    budget->setMinimum(1);
    budget->setSingleStep(defaultPlanSteps);
    budget->setGroupSeparatorShown(true);
    budget->setValue(static_cast<double>(m_last.budgetSteps));
    form->ask([=, this] {
        if (start->text().trimmed().isEmpty()) {
            refuse(tr("Say where the load starts, or pick the place in the view."));
        }
        const Vec3 degrees = attitudes.at(static_cast<std::size_t>(lying->currentIndex()));
        m_last = {edited(),
                  placeIn(start->text()) + Vec3(0, 0, depthOf(project, route, degrees)),
                  degrees,
                  clearance->value(),
                  direct->isChecked(),
                  static_cast<std::size_t>(budget->value())};
        search(m_last);
    });
}

void RouteFinder::search(const PlanQuery& query)
{
    Workspace& workspace = m_shell.workspace;
    const auto scene = std::make_shared<Scene>(workspace.scene());
    const auto solids = std::make_shared<Solids>(workspace.solids());
    m_shell.jobs.run(
        tr("Finding a route"), [=, this, document = workspace.document()](const Progress& progress) -> Jobs::Finish {
            // What is shown may be a preview, or the baseline.
            scene->setProject(document->snapshot());
            scene->clearOverrides();
            solids->follow(*scene);
            return [this, document, project = scene->project(), plan = planRoute(*scene, *solids, query, progress)] {
                if (document != m_shell.workspace.document()) {
                    return;
                }
                if (plan.found()) {
                    m_session.save([route = plan.route](const Project&) { return route; }, true);
                }
                if (!plan.found() || !plan.warnings.empty()) {
                    explain(plan, project);
                }
            };
        });
}

void RouteFinder::explain(const RoutePlan& plan, const Project& project)
{
    const QString load = toQt(loadName(project, plan.route));
    QStringList lines;
    switch (plan.outcome) {
    case PlanOutcome::Found:
        lines << tr("%1 has a route.").arg(load);
        break;
    case PlanOutcome::StartBlocked:
        lines << tr("The start is inside a solid. There, %1 overlaps:").arg(load);
        break;
    case PlanOutcome::PlaceBlocked:
        lines << tr("In its installed place, %1 overlaps:").arg(load);
        break;
    case PlanOutcome::BeyondCrane:
        lines << tr("%1 cannot lift %2.").arg(toQt(project.at(plan.route.crane).name), load);
        break;
    case PlanOutcome::ShutIn:
        lines << (plan.craneDetail.empty() ? tr("%1 is shut in, with no opening large enough, by:")
                                           : tr("The crane cannot get its hook to %1. In the way is:"))
                     .arg(load);
        break;
    case PlanOutcome::OutOfBudget:
        lines << tr("No route for %1 was found in %2 steps. More may find one. Most often in the way were:")
                     .arg(load, Wording::count(plan.steps));
        break;
    }
    if (plan.outcome == PlanOutcome::BeyondCrane) {
        lines << toQt(plan.craneDetail);
    } else if (!plan.blockedBy.empty()) {
        constexpr std::size_t most = 6;
        for (const ObjectId object : std::span(plan.blockedBy).first(std::min(plan.blockedBy.size(), most))) {
            lines << QString("    ") + Wording::name(project.at(object));
        }
        m_shell.workspace.setTime(periodOf(project, plan.route).start);
    }
    for (const std::string& warning : plan.warnings) {
        lines << QString() << tr("Note: %1.").arg(toQt(warning));
    }
    QMessageBox* box = messageBox(m_shell.window, "route-answer", tr("Find a Route"), lines.join('\n'));
    if (!plan.found()) {
        connect(box->addButton(tr("&Try Again…"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
                [this, route = plan.route] { attempt(m_shell.window, [&] { ask(route); }); });
        connect(box->addButton(tr("&Select These"), QMessageBox::AcceptRole), &QPushButton::clicked, this,
                [this, objects = plan.blockedBy] {
                    std::vector<ObjectId> present = objects;
                    std::erase_if(present, [this](ObjectId object) {
                        return m_shell.workspace.project().find(object) == nullptr;
                    });
                    m_shell.workspace.select(present);
                });
    }
    box->open();
}

} // namespace gantry
