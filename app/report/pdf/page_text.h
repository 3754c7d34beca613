#pragma once

#include "app/report/report.h"
#include "app/report/report_colours.h"

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QStringList>

#include <string_view>
#include <vector>

class QPainter;

namespace gantry {

/// Pages are measured in tenths of a point, since fonts come only in whole units.
inline constexpr int pageUnitsPerInch = 720;
inline constexpr double pointUnits = 10;
inline constexpr double millimetreUnits = pageUnitsPerInch / 25.4;

struct TextStyle {
    double points = 8.5;
    QRgb colour = inkColour;
    bool bold = false;

    QFont font() const;
    double lineHeight() const { return 1.35 * points * pointUnits; }
    double widthOf(std::string_view text) const;
};

/// Plain text broken into lines at its line ends and for a width. What does not fit in the lines allowed ends in an
/// ellipsis.
class PageText {
public:
    PageText(std::string_view text, const TextStyle& style, double width, int mostLines = 1);

    double height() const { return static_cast<double>(m_lines.size()) * m_style.lineHeight(); }
    std::vector<PageText> lines() const;
    void paint(QPainter& painter, const QPointF& topLeft, Qt::Alignment alignment = Qt::AlignLeft) const;

private:
    TextStyle m_style;
    double m_width;
    QStringList m_lines;
};

/// A row of swatches with their labels, from the left of `strip`.
void paintKeys(QPainter& painter, const QRectF& strip, std::span<const ReportKey> keys);
void paintDot(QPainter& painter, const QPointF& centre, Colour colour);
void paintRule(QPainter& painter, const QPointF& from, const QPointF& to, QRgb colour = ruleColour);

} // namespace gantry
