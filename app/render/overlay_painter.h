#pragma once

#include <QFont>
#include <QRectF>
#include <QString>

class QColor;
class QPainter;

namespace gantry {

/// The manner of all that is painted over a view: dark text on pale cards. It restores the painter when it goes.
class OverlayPainter {
public:
    enum class Text { Body, Faint, Strong, Large };

    /// `textHeight` is that of body text in the painter's units.
    OverlayPainter(QPainter& painter, double textHeight);
    OverlayPainter(const OverlayPainter&) = delete;
    OverlayPainter& operator=(const OverlayPainter&) = delete;
    ~OverlayPainter();

    /// The height of body text, of which all other sizes are multiples.
    double em() const { return m_em; }

    double widthOf(const QString& text, Text style = Text::Body) const;
    void card(const QRectF& area);

    /// On one line, ending in an ellipsis if it is too long.
    void text(const QRectF& area, const QString& text, Text style = Text::Body, Qt::Alignment side = Qt::AlignLeft);

    /// At the left of the row. Returns what remains of the row for a label.
    QRectF swatch(const QRectF& row, const QColor& colour);

    void bar(const QRectF& area, double filledShare);

    static constexpr double swatchEms = 1.55;
    static constexpr double rowEms = 1.6;
    static constexpr double paddingEms = 0.85;

private:
    QFont fontFor(Text style) const;

    QPainter& m_painter;
    double m_em;
};

} // namespace gantry
