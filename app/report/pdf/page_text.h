#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>
#include <QStringList>

#include <string_view>

class QPainter;

namespace gantry {

/// Pages are measured in tenths of a point, since fonts come only in whole units.
inline constexpr int pageUnitsPerInch = 720;
inline constexpr double pointUnits = 10;
inline constexpr double millimetreUnits = pageUnitsPerInch / 25.4;

inline constexpr QRgb inkColour = 0x202834;
inline constexpr QRgb quietColour = 0x5c6878;
inline constexpr QRgb accentColour = 0x1f4e8c;
inline constexpr QRgb ruleColour = 0xd3d9e1;
inline constexpr QRgb tintColour = 0xeef2f7;

struct TextStyle {
    double points = 8.5;
    QRgb colour = inkColour;
    bool bold = false;

    QFont font() const;
    double lineHeight() const { return 1.35 * points * pointUnits; }
    double widthOf(std::string_view text) const;
};

/// Plain text broken into lines for a width. What does not fit in the lines allowed ends in an ellipsis.
class PageText {
public:
    PageText(std::string_view text, const TextStyle& style, double width, int mostLines = 1);

    double height() const { return static_cast<double>(m_lines.size()) * m_style.lineHeight(); }
    void paint(QPainter& painter, const QPointF& topLeft, Qt::Alignment alignment = Qt::AlignLeft) const;

private:
    TextStyle m_style;
    double m_width;
    QStringList m_lines;
};

void paintRule(QPainter& painter, const QPointF& from, const QPointF& to, QRgb colour = ruleColour);

} // namespace gantry
