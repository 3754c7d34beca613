#pragma once

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;

namespace gantry {

/// Fills the widget as a rounded card, in its palette.
void paintCardOf(QWidget& widget);

/// A few words and buttons that float at an edge of the 3D view.
class ViewCard : public QWidget {
public:
    /// At the top it keeps under the date.
    ViewCard(QWidget& viewport, const QString& name, Qt::Alignment edge);

    QPushButton& addButton(const QString& text, std::function<void()> run);

    /// As plain text, which can be copied. No text hides the card.
    void say(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    Qt::Alignment m_edge;
    QLabel* m_text;
    QHBoxLayout* m_row;
};

} // namespace gantry
