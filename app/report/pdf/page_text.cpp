#include "app/report/pdf/page_text.h"

#include "app/render/legend.h"

#include <QPainter>
#include <QTextLayout>

namespace gantry {
namespace {

/// More than a line holds, so that a runaway name costs no time.
constexpr qsizetype mostCharactersInALine = 400;

QString plainText(std::string_view text, int mostLines)
{
    QString whole = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
    whole.truncate(mostLines * mostCharactersInALine);
    for (QChar& character : whole) {
        if (character.category() == QChar::Other_Control) {
            character = character == u'\n' && mostLines > 1 ? QChar(QChar::LineSeparator) : QChar(' ');
        }
    }
    return whole.trimmed();
}

} // namespace

QFont TextStyle::font() const
{
    QFont font("Sans Serif");
    font.setStyleHint(QFont::SansSerif);
    // The least spacing stops Qt joining "fi" into one glyph, which a search of the PDF would miss.
    font.setLetterSpacing(QFont::AbsoluteSpacing, 1.0 / 64);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setPixelSize(qRound(points * pointUnits));
    font.setBold(bold);
    return font;
}

double TextStyle::widthOf(std::string_view text) const
{
    return QFontMetricsF(font()).horizontalAdvance(plainText(text, 1));
}

PageText::PageText(std::string_view text, const TextStyle& style, double width, int mostLines)
    : m_style(style), m_width(width)
{
    const QString whole = plainText(text, mostLines);
    QTextLayout layout(whole, style.font());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        if (m_lines.size() + 1 == mostLines) {
            m_lines << QFontMetricsF(layout.font())
                           .elidedText(whole.mid(line.textStart()).replace(QChar::LineSeparator, u' '), Qt::ElideRight,
                                       width);
            break;
        }
        m_lines << whole.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
}

std::vector<PageText> PageText::lines() const
{
    std::vector<PageText> lines;
    for (const QString& line : m_lines) {
        lines.emplace_back(*this).m_lines = {line};
    }
    return lines;
}

void PageText::paint(QPainter& painter, const QPointF& topLeft, Qt::Alignment alignment) const
{
    painter.setFont(m_style.font());
    painter.setPen(QColor(m_style.colour));
    const double share = alignment == Qt::AlignRight ? 1 : alignment == Qt::AlignHCenter ? 0.5 : 0;
    double baseline = topLeft.y() + 1.02 * m_style.points * pointUnits;
    for (const QString& line : m_lines) {
        const double spare = share == 0 ? 0 : m_width - QFontMetricsF(painter.font()).horizontalAdvance(line);
        painter.drawText(QPointF(topLeft.x() + share * spare, baseline), line);
        baseline += m_style.lineHeight();
    }
}

void paintKeys(QPainter& painter, const QRectF& strip, std::span<const ReportKey> keys)
{
    constexpr TextStyle style{7.5};
    constexpr double side = 2.6 * millimetreUnits;
    QPointF left(strip.left(), strip.center().y());
    for (const ReportKey& key : keys) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(toQColor(key.colour));
        painter.drawRoundedRect(QRectF(left - QPointF(0, side / 2), QSizeF(side, side)), side / 6, side / 6);
        PageText(key.label, style, strip.width()).paint(painter, left + QPointF(1.5 * side, -style.lineHeight() / 2));
        left.rx() += style.widthOf(key.label) + 3 * side;
    }
}

void paintDot(QPainter& painter, const QPointF& centre, Colour colour)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(toQColor(colour));
    painter.drawEllipse(centre, millimetreUnits, millimetreUnits);
}

void paintRule(QPainter& painter, const QPointF& from, const QPointF& to, QRgb colour)
{
    painter.setPen(QPen(QColor(colour), 0.5 * pointUnits, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(from, to);
}

} // namespace gantry
