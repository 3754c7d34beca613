#include "app/report/pdf/page_text.h"

#include <QPainter>
#include <QTextLayout>

namespace gantry {
namespace {

/// More than any space on a page holds, so that a runaway name costs no time.
constexpr qsizetype mostCharacters = 4000;

QString plainLine(std::string_view text)
{
    QString line = QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size())).left(mostCharacters);
    for (QChar& character : line) {
        if (character.category() == QChar::Other_Control) {
            character = ' ';
        }
    }
    return line.simplified();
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
    return QFontMetricsF(font()).horizontalAdvance(plainLine(text));
}

PageText::PageText(std::string_view text, const TextStyle& style, double width, int mostLines)
    : m_style(style), m_width(width)
{
    const QString whole = plainLine(text);
    QTextLayout layout(whole, style.font());
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        if (m_lines.size() + 1 == mostLines) {
            m_lines << QFontMetricsF(layout.font()).elidedText(whole.mid(line.textStart()), Qt::ElideRight, width);
            break;
        }
        m_lines << whole.mid(line.textStart(), line.textLength()).trimmed();
    }
    layout.endLayout();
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

void paintRule(QPainter& painter, const QPointF& from, const QPointF& to, QRgb colour)
{
    painter.setPen(QPen(QColor(colour), 0.5 * pointUnits, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(from, to);
}

} // namespace gantry
