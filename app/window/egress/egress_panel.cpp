#include "app/window/egress/egress_panel.h"

#include "app/window/egress/egress_table.h"
#include "app/window/egress/way_session.h"
#include "app/window/shell/text.h"
#include "app/window/viewport/viewport.h"
#include "app/window/widgets/empty_hint.h"
#include "app/window/widgets/panel_parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QToolBar>

namespace gantry {
namespace {

constexpr Colour blockerColour{212, 44, 44};

/// Midday, if the spell lasts that long, so that the date shown is plainly within it.
SiteTime timeToShow(const Period& period, SiteTime now)
{
    if (period.contains(now) || isOpenEnd(period.start)) {
        return now;
    }
    const SiteTime midday = std::chrono::ceil<std::chrono::days>(period.start - noon) + noon;
    return period.contains(midday) ? midday : period.start;
}

} // namespace

EgressPanel::EgressPanel(const Shell& shell, Viewport& viewport, WaySession& session)
    : m_shell(shell), m_viewport(viewport), m_session(session), m_table(new EgressTable),
      m_hint(new EmptyHint(*m_table)), m_status(new QLabel), m_limit(new QDoubleSpinBox)
{
    m_status->setObjectName("egress-status");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_status->setContentsMargins(6, 2, 6, 2);
    m_limit->setObjectName("egress-limit");
    m_limit->setRange(0, 100'000);
    m_limit->setDecimals(0);
    m_limit->setSingleStep(10);
    m_limit->setPrefix(tr("Limit:") + " ");
    m_limit->setSuffix(tr(" m"));
    m_limit->setSpecialValueText(tr("No limit"));
    m_limit->setToolTip(tr("The longest walk from a work place that has no limit of its own"));

    QVBoxLayout* layout = tightColumn(*this);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_status);

    connect(&session, &WaySession::changed, this, &EgressPanel::showStatus);
    connect(&shell.workspace, &Workspace::projectChanged, this, &EgressPanel::followProject);
    connect(&shell.workspace, &Workspace::projectReplaced, this, [this] {
        m_check.reset();
        refill();
    });
    connect(m_table, &QTreeWidget::currentItemChanged, this, &EgressPanel::showCurrent);
    connect(m_table, &QTreeWidget::itemClicked, this, &EgressPanel::showCurrent);
    connect(m_table, &QTreeWidget::itemActivated, this, [this] { m_shell.commands["egress-edit"].trigger(); });
}

void EgressPanel::addButtons()
{
    auto* bar = new QToolBar;
    bar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar->setIconSize(QSize(1, 1) * fontMetrics().height());
    m_shell.commands.addTo(*bar, {"egress-check"});
    bar->addWidget(m_limit);
    m_shell.commands.addTo(*bar, {"-", "egress-muster", "egress-work", "egress-edit", "egress-remove", "-",
                                  "egress-find", "egress-walk", "egress-clear"});
    static_cast<QBoxLayout*>(layout())->insertWidget(0, bar);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_shell.commands.addTo(*m_table, {"egress-walk", "egress-edit", "egress-remove"});
    refill();
}

void EgressPanel::check(const WalkerSettings& body)
{
    const EgressQuery query{m_limit->value() > 0 ? std::optional(m_limit->value()) : std::nullopt, {body}};
    Workspace& workspace = m_shell.workspace;
    m_shell.jobs.run(tr("Checking the ways out"), [this, query, scene = workspace.scene(), solids = workspace.solids(),
                                                   document = workspace.document()](const Progress& progress) {
        auto found = std::make_shared<const EgressCheck>(checkEgress(scene, solids, query, progress));
        return [this, found, document, version = scene.itemsVersion()] {
            if (document == m_shell.workspace.document()) {
                m_check = found;
                m_isStale = version != m_shell.workspace.scene().itemsVersion();
                m_session.setEnds({});
                endHighlight();
                refill();
                m_table->pickFirstFault();
            }
        };
    });
}

EgressPointId EgressPanel::currentPoint() const
{
    return m_table->point();
}

void EgressPanel::followProject(const Change& change)
{
    m_isStale = m_isStale || change.touches<Object, Task, Link, Route, Crane, EgressPoint>();
    if (change.touches<EgressPoint, Task>()) {
        refill();
    }
    showStatus();
}

void EgressPanel::refill()
{
    const Project& project = m_shell.workspace.project();
    m_table->fill(project, m_check.get());
    m_hint->say(tr("Place a muster point, and Gantry checks that every work place and work zone has a way to one on "
                   "every day of the build."),
                &m_shell.commands["egress-muster"]);
    m_hint->setVisible(m_table->topLevelItemCount() == 0);
    showStatus();
}

void EgressPanel::showStatus()
{
    QStringList sentences{m_session.sentence()};
    QStringList warnings;
    if (m_check) {
        const auto faulty = std::ranges::count_if(m_check->places, [](const WorkPlaceEgress& place) {
            return std::ranges::any_of(place.spells, isFault, &EgressSpell::state);
        });
        sentences << (m_isStale ? tr("The project has changed since the check.")
                                : tr("Work places checked: %1. Cut off or too far at some time: %2.")
                                      .arg(m_check->places.size())
                                      .arg(faulty));
        std::ranges::transform(m_check->warnings, std::back_inserter(warnings),
                               [](const auto& text) { return toQt(text); });
    }
    if (!warnings.isEmpty()) {
        sentences << tr("Warning: %1.").arg(warnings.front());
    }
    sentences.removeAll(QString());
    m_status->setText(sentences.join("   "));
    m_status->setToolTip(warnings.isEmpty() ? QString() : plainToolTip(warnings.join('\n')));
    m_status->setVisible(!sentences.isEmpty());
}

void EgressPanel::showCurrent()
{
    endHighlight();
    if (const EgressSpell* spell = m_table->spell()) {
        showSpell(*spell);
    } else if (const EgressPoint* point = m_shell.workspace.project().find(m_table->point())) {
        constexpr double surroundsMetres = 15;
        m_viewport.flyTo(fitted(m_viewport.camera(), Box{point->point, point->point}.grown(surroundsMetres),
                                static_cast<double>(m_viewport.width()) / m_viewport.height()));
    }
    m_shell.commands.update();
}

void EgressPanel::showSpell(const EgressSpell& spell)
{
    Workspace& workspace = m_shell.workspace;
    m_session.setEnds({});
    workspace.setTime(timeToShow(spell.period, workspace.time()));

    WayEnds ends{.from = spell.from, .openGround = m_check->openGround, .lostPath = spell.lostPath};
    if (const std::vector<Vec3>& path = spell.path.empty() ? spell.lostPath : spell.path; !path.empty()) {
        ends.to = path.back();
    }
    if (workspace.project().find(spell.blocker) != nullptr) {
        ends.blockedAt = spell.blockedAt;
        m_highlight = {{spell.blocker, blockerColour}};
        workspace.setHighlight(m_highlight);
    }
    m_session.setEnds(ends);

    Box subject = Box{spell.from, spell.from}.grown(4);
    for (const Vec3& point :
         spell.state == EgressState::CutOff ? std::vector{ends.blockedAt.value_or(spell.from)} : spell.path) {
        subject.add(Box{point, point}.grown(4));
    }
    m_shell.commands["orbit"].trigger();
    Camera camera = m_viewport.camera();
    camera.fovRadians = Camera().fovRadians;
    camera.pitchRadians = std::min(camera.pitchRadians, Camera().pitchRadians);
    m_viewport.flyTo(fitted(camera, subject, static_cast<double>(m_viewport.width()) / m_viewport.height()));
}

void EgressPanel::endHighlight()
{
    if (!m_highlight.empty() && std::exchange(m_highlight, {}) == m_shell.workspace.highlight()) {
        m_shell.workspace.setHighlight({});
    }
}

} // namespace gantry
