#include "app/window/roam/roam_hud.h"

#include "app/window/roam/figure_painting.h"
#include "app/window/viewport/view_cube.h"

#include <QPainter>

namespace gantry {
namespace {

constexpr int pad = 12;

void paintCard(QPainter& painter, const QRect& card)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(24, 32, 42, 205));
    painter.drawRoundedRect(card, 6, 6);
    painter.setPen(Qt::white);
}

} // namespace

RoamHud::RoamHud(Workspace& workspace, const Navigator& navigator, QWidget& viewport)
    : QWidget(&viewport), m_workspace(workspace), m_navigator(navigator)
{
    setObjectName("roam-hud");
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
}

void RoamHud::show(State state)
{
    m_state = std::move(state);
    setAccessibleDescription(m_state.news);
    resize(parentWidget()->size());
    setVisible(m_navigator.roamer() != nullptr || !m_state.news.isEmpty());
    update();
}

void RoamHud::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const Roamer* roamer = m_navigator.roamer()) {
        if (const std::optional<WalkerFigure> figure = roamer->figure()) {
            paintFigure(painter, *figure, m_navigator.camera(), m_navigator.view(), m_workspace.solids().world());
        }
        paintKeys(painter, roamer->walker());
    }
    if (m_state.hasPointer) {
        paintSight(painter);
    }
    if (!m_state.news.isEmpty()) {
        paintNews(painter);
    }
}

QList<std::pair<QString, QString>> RoamHud::keyRows(const Walker& walker) const
{
    const bool flies = walker.mode() == RoamMode::Fly;
    const WalkerSettings& settings = walker.settings();
    QList<std::pair<QString, QString>> rows{{tr("W A S D"), flies ? tr("Fly") : tr("Walk")}};
    if (flies || !settings.gravity) {
        rows.append({tr("E  Q"), tr("Up, down")});
    }
    rows.append(flies ? std::pair(tr("Shift"), tr("Go faster")) : std::pair(tr("Shift  C"), tr("Run, crouch")));
    rows.append(
        {{m_state.hasPointer ? tr("Mouse") : tr("Drag or M"), tr("Look round")},
         {tr("Double-click"), tr("Go to that floor")},
         {tr("Wheel"),
          tr("Speed, %1 m/s").arg(flies ? settings.flyMetresPerSecond : settings.walkMetresPerSecond, 0, 'f', 1)}});
    if (!flies) {
        rows.append({{tr("V"), m_navigator.isThirdPerson() ? tr("First person") : tr("Third person")},
                     {tr("G"), settings.gravity ? tr("Gravity is on") : tr("Gravity is off")}});
    }
    rows.append({{tr("X"), settings.collides ? tr("Collision is on") : tr("Collision is off")},
                 {tr("R"), m_state.records ? tr("Stop recording") : tr("Record")},
                 {tr("H"), tr("Hide these keys")},
                 {tr("Esc"), m_state.hasPointer ? tr("Free the pointer") : tr("Leave")}});
    return rows;
}

void RoamHud::paintKeys(QPainter& painter, const Walker& walker) const
{
    const QList<std::pair<QString, QString>> rows =
        m_state.showsKeys ? keyRows(walker) : QList<std::pair<QString, QString>>{{tr("H"), tr("Keys")}};
    QFont bold = font();
    bold.setBold(true);
    int keysWidth = 0;
    int meaningsWidth = 0;
    for (const auto& [keys, meaning] : rows) {
        keysWidth = std::max(keysWidth, QFontMetrics(bold).horizontalAdvance(keys));
        meaningsWidth = std::max(meaningsWidth, fontMetrics().horizontalAdvance(meaning));
    }
    const int line = fontMetrics().height() + 3;
    QRect card(0, 0, keysWidth + meaningsWidth + 3 * pad, static_cast<int>(rows.size()) * line + pad);
    card.moveBottomRight(rect().bottomRight() - QPoint(pad, pad));
    paintCard(painter, card);

    QRect row(card.left() + pad, card.top() + pad / 2, card.width(), line);
    for (const auto& [keys, meaning] : rows) {
        painter.setFont(bold);
        painter.drawText(row, Qt::AlignVCenter, keys);
        painter.setFont(font());
        painter.drawText(row.translated(keysWidth + pad, 0), Qt::AlignVCenter, meaning);
        row.translate(0, line);
    }
}

void RoamHud::paintNews(QPainter& painter) const
{
    const int dot = m_state.records ? fontMetrics().height() : 0;
    const QString text = fontMetrics().elidedText(m_state.news, Qt::ElideMiddle, width() * 2 / 3);
    QRect card(0, 0, fontMetrics().horizontalAdvance(text) + dot + 2 * pad, fontMetrics().height() + pad);
    // The view cube has the corner while a path plays.
    const int corner = m_navigator.roamer() != nullptr ? pad : ViewCube::sideFor(fontMetrics());
    card.moveTopRight(rect().topRight() + QPoint(-corner, pad));
    paintCard(painter, card);
    painter.setFont(font());
    painter.drawText(card.adjusted(pad + dot, 0, 0, 0), Qt::AlignVCenter, text);
    if (m_state.records) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(240, 70, 60));
        painter.drawEllipse(QPointF(card.left() + pad + dot / 4.0, card.center().y() + 1), dot / 3.5, dot / 3.5);
    }
}

void RoamHud::paintSight(QPainter& painter) const
{
    painter.setPen(QPen(QColor(24, 32, 42), 1));
    painter.setBrush(Qt::white);
    painter.drawEllipse(QRectF(rect()).center(), 2.5, 2.5);
}

} // namespace gantry
