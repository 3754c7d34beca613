#include "app/render/overlay_painter.h"

#include <QPainter>

namespace gantry {
namespace {

const QColor ink(32, 40, 52);
const QColor faintInk(92, 104, 120);
const QColor cardFill(255, 255, 255, 225);
const QColor faintLine(32, 40, 52, 40);
const QColor accent(37, 105, 199);

/// More than fits on any line, so a name of a megabyte is not laid out for every frame.
constexpr qsizetype longestLine = 300;

QString oneLine(const QString& text)
{
    return text.left(longestLine).simplified();
}

} // namespace

OverlayPainter::OverlayPainter(QPainter& painter, double textHeight) : m_painter(painter), m_em(textHeight)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
}

OverlayPainter::~OverlayPainter()
{
    m_painter.restore();
}

QFont OverlayPainter::fontFor(Text style) const
{
    QFont font = m_painter.font();
    font.setPixelSize(std::max(1, qRound(style == Text::Large ? 1.3 * m_em : m_em)));
    font.setWeight(style == Text::Large || style == Text::Strong ? QFont::DemiBold : QFont::Normal);
    // Coloured fringes suit one screen, and no file.
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

double OverlayPainter::widthOf(const QString& text, Text style) const
{
    return QFontMetricsF(fontFor(style), m_painter.device()).horizontalAdvance(oneLine(text));
}

void OverlayPainter::card(const QRectF& area)
{
    m_painter.setPen(QPen(faintLine, m_em / 13));
    m_painter.setBrush(cardFill);
    m_painter.drawRoundedRect(area, 0.35 * m_em, 0.35 * m_em);
}

void OverlayPainter::text(const QRectF& area, const QString& text, Text style, Qt::Alignment side)
{
    m_painter.setFont(fontFor(style));
    m_painter.setPen(style == Text::Faint ? faintInk : ink);
    const QFontMetricsF metrics(m_painter.font(), m_painter.device());
    // The slack keeps text whose own width made the area from losing its end to rounding.
    m_painter.drawText(area, static_cast<int>(side | Qt::AlignVCenter) | Qt::TextDontClip,
                       metrics.elidedText(oneLine(text), Qt::ElideRight, area.width() + 0.2 * m_em));
}

QRectF OverlayPainter::swatch(const QRectF& row, const QColor& colour)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    m_painter.drawRoundedRect(QRectF(row.left(), row.center().y() - m_em / 2, m_em, m_em), 0.18 * m_em, 0.18 * m_em);
    return row.adjusted(swatchEms * m_em, 0, 0, 0);
}

void OverlayPainter::bar(const QRectF& area, double filledShare)
{
    const double radius = area.height() / 2;
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(faintLine);
    m_painter.drawRoundedRect(area, radius, radius);
    m_painter.setBrush(accent);
    m_painter.drawRoundedRect(QRectF(area.topLeft(), QSizeF(area.width() * filledShare, area.height())), radius,
                              radius);
}

} // namespace gantry
