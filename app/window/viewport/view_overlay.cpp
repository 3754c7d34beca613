#include "app/window/viewport/view_overlay.h"

#include "app/render/legend.h"

#include <QPainter>

namespace gantry {
namespace {

constexpr double legendTextPixels = 12;

} // namespace

ViewOverlay::ViewOverlay(const Workspace& workspace, const Navigator& navigator, QWidget& viewport)
    : QWidget(&viewport), m_workspace(workspace), m_navigator(navigator)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    connect(&workspace, &Workspace::highlightChanged, this, [this] { update(); });
}

void ViewOverlay::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintDateAndLegend(painter, rect(), m_workspace.scene(), legendTextPixels, m_workspace.highlight().empty());
    if (m_navigator.mode() != Navigation::Orbit) {
        paintKeys(painter);
    }
}

void ViewOverlay::paintKeys(QPainter& painter) const
{
    const bool flying = m_navigator.mode() == Navigation::Fly;
    QList<std::pair<QString, QString>> rows{{tr("W A S D"), flying ? tr("Fly") : tr("Walk")}};
    if (flying) {
        rows.append({tr("E  Q"), tr("Up, down")});
    }
    rows.append({{tr("Drag"), tr("Look round")},
                 {tr("Shift"), flying ? tr("Go faster") : tr("Run")},
                 {tr("Wheel"), tr("Speed, %1 m/s").arg(m_navigator.speed(), 0, 'f', 1)},
                 {tr("Esc"), tr("Leave")}});

    QFont bold = font();
    bold.setBold(true);
    int keysWidth = 0;
    int meaningsWidth = 0;
    for (const auto& [keys, meaning] : std::as_const(rows)) {
        keysWidth = std::max(keysWidth, QFontMetrics(bold).horizontalAdvance(keys));
        meaningsWidth = std::max(meaningsWidth, fontMetrics().horizontalAdvance(meaning));
    }
    const int pad = 12;
    const int line = fontMetrics().height() + 4;
    QRect panel(0, 0, keysWidth + meaningsWidth + 3 * pad, static_cast<int>(rows.size()) * line + pad);
    panel.moveBottomRight(rect().bottomRight() - QPoint(pad, pad));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(24, 32, 42, 205));
    painter.drawRoundedRect(panel, 6, 6);

    painter.setPen(Qt::white);
    QRect row(panel.left() + pad, panel.top() + pad / 2, panel.width(), line);
    for (const auto& [keys, meaning] : std::as_const(rows)) {
        painter.setFont(bold);
        painter.drawText(row, Qt::AlignVCenter, keys);
        painter.setFont(font());
        painter.drawText(row.translated(keysWidth + pad, 0), Qt::AlignVCenter, meaning);
        row.translate(0, line);
    }
}

} // namespace gantry
