#include "app/window/clashes/clash_spotlight.h"

#include "app/report/finding_view.h"
#include "app/window/clashes/clash_wording.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/viewport/viewport.h"
#include "core/analysis/rehearsal_findings.h"

#include <QAction>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace gantry {
namespace {

constexpr int cardMarginPixels = 12;
constexpr double ringPixels = 17;

} // namespace

ClashSpotlight::ClashSpotlight(const Shell& shell, Viewport& viewport)
    : ViewLayer(viewport), m_shell(shell), m_card(new QFrame(&viewport)), m_title(plainLabel({})),
      m_detail(plainLabel({}))
{
    stackUnder(m_card);
    arrangeCard();
    dismiss();
    connect(&shell.commands["select-none"], &QAction::triggered, this, &ClashSpotlight::leave);
    connect(&shell.workspace, &Workspace::projectReplaced, this, &ClashSpotlight::dismiss);
}

void ClashSpotlight::arrangeCard()
{
    m_card->setObjectName("clash-card");
    m_card->setAttribute(Qt::WA_NoMousePropagation);
    QFont bold = font();
    bold.setBold(true);
    m_title->setFont(bold);
    m_title->setWordWrap(false);

    auto* layout = new QGridLayout(m_card);
    layout->setContentsMargins(10, 8, 10, 8);
    layout->setVerticalSpacing(4);
    layout->setColumnStretch(1, 1);
    layout->addWidget(m_title, 0, 0, 1, 2);
    for (std::size_t side = 0; side < m_names.size(); ++side) {
        auto* colour = m_swatches.at(side) = new QLabel;
        colour->setPixmap(swatch(colourOf(pairColours.at(side))).pixmap(fontMetrics().height()));
        m_names.at(side) = plainLabel({});
        m_names.at(side)->setWordWrap(false);
        layout->addWidget(colour, static_cast<int>(side) + 1, 0);
        layout->addWidget(m_names.at(side), static_cast<int>(side) + 1, 1);
    }
    auto* back = new QPushButton(tr("Back to Normal View (Esc)"));
    back->setObjectName("clash-back");
    back->setFocusPolicy(Qt::NoFocus);
    connect(back, &QPushButton::clicked, this, &ClashSpotlight::leave);
    layout->addWidget(m_detail, 3, 0, 1, 2);
    layout->addWidget(back, 4, 0, 1, 2);
}

void ClashSpotlight::goTo(const Finding& finding)
{
    Workspace& workspace = m_shell.workspace;
    if (!m_finding) {
        m_homeCamera = viewport().destination();
        m_homeTime = workspace.time();
    }
    workspace.select({}); // Its colour would hide the pair's.
    if (workspace.period()) {
        workspace.setTime(timeToShow(finding, *workspace.period(), workspace.time()));
    }
    present(finding);
    if (hasPlace(finding)) {
        viewport().flyTo(cameraToShow(finding, workspace.scene(), workspace.solids(), viewport().camera()));
    } else if (finding.task) {
        workspace.selectTask(finding.task);
    }
}

void ClashSpotlight::present(const Finding& finding)
{
    m_finding = finding;
    m_shell.workspace.setHighlight(coloursFor(m_shell.workspace.project(), finding));
    QStringList facts{
        toQt(finding.code), finding.kind == FindingKind::NearMiss ? QString() : ClashWording::kind(finding.kind),
        finding.kind == FindingKind::Duplicate ? tr("one hides the other") : ClashWording::measure(finding)};
    facts.removeAll(QString());
    const QString when = finding.time ? ClashWording::instant(*finding.time) : QString();
    m_detail->setText((when + '\n' + toQt(finding.detail)).trimmed());
    m_detail->setHidden(m_detail->text().isEmpty());
    m_title->setText(facts.join(" · "));
    show();
    m_card->show();
    fitToView();
}

void ClashSpotlight::fitToView()
{
    for (std::size_t side = 0; side < m_names.size(); ++side) {
        const ObjectId object = side == 0 ? m_finding->a : m_finding->b;
        const QString name = toQt(side == 0 ? m_finding->aName : m_finding->bName);
        const QString whole = object ? name : tr("%1 (deleted)").arg(name);
        m_names.at(side)->setText(fontMetrics().elidedText(whole.simplified(), Qt::ElideMiddle, width() / 3));
        const bool shown = object || !isOfRehearsal(m_finding->kind);
        m_names.at(side)->setVisible(shown);
        m_swatches.at(side)->setVisible(shown);
    }
    m_card->adjustSize();
    m_card->move(width() - m_card->width() - viewport().cornerWidth(), cardMarginPixels);
    update();
}

void ClashSpotlight::leave()
{
    if (m_finding) {
        dismiss();
        m_shell.workspace.setTime(m_homeTime);
        viewport().flyTo(m_homeCamera);
        emit left();
    }
}

void ClashSpotlight::leaveAtThisDate()
{
    m_homeTime = m_shell.workspace.time();
    leave();
}

void ClashSpotlight::dismiss()
{
    m_finding.reset();
    m_shell.workspace.setHighlight({});
    hide();
    m_card->hide();
}

bool ClashSpotlight::eventFilter(QObject* watched, QEvent* event)
{
    ViewLayer::eventFilter(watched, event);
    if (event->type() == QEvent::Resize && m_finding) {
        fitToView();
    }
    return false;
}

void ClashSpotlight::paintEvent(QPaintEvent* /*event*/)
{
    const auto spot = m_finding && hasPlace(*m_finding) ? spotOf(m_finding->point) : std::nullopt;
    if (!spot) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(*spot);
    for (const QPen& pen : {QPen(Qt::white, 4.5), QPen(palette().text(), 2)}) {
        painter.setPen(pen);
        painter.drawEllipse(QPointF(), ringPixels, ringPixels);
        for (int tick = 0; tick < 4; ++tick) {
            painter.drawLine(QPointF(ringPixels, 0), QPointF(ringPixels * 1.5, 0));
            painter.rotate(90);
        }
    }
}

} // namespace gantry
