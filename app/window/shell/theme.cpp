#include "app/window/shell/theme.h"

#include "app/render/state_colours.h"

#include <QApplication>
#include <QFile>
#include <QLabel>
#include <QPainter>
#include <QPixmapCache>
#include <QProxyStyle>
#include <QStyleOption>

namespace gantry {
namespace {

class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, answer);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override
    {
        const QSize size = QProxyStyle::sizeFromContents(type, option, contents, widget);
        switch (type) {
        case CT_ItemViewItem:
            return size.expandedTo({0, option->fontMetrics.height() * 3 / 2});
        case CT_LineEdit:
        case CT_PushButton:
        case CT_ComboBox:
        case CT_SpinBox:
        case CT_MenuItem:
            return size + QSize(0, 4);
        default:
            return size;
        }
    }

    QIcon standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (which) {
        case SP_MessageBoxWarning:
            return icon("warning");
        case SP_MessageBoxInformation:
            return icon("done");
        case SP_TitleBarCloseButton:
        case SP_DockWidgetCloseButton:
        case SP_LineEditClearButton:
            return icon("dismiss");
        default:
            return QProxyStyle::standardIcon(which, option, widget);
        }
    }
};

QPalette lightPalette()
{
    const QColor ink("#1f2933");
    const QColor faint("#9aa5b1");
    QPalette palette(QColor("#f7f8fa"), QColor("#f3f5f7"));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, Qt::white);
    palette.setColor(QPalette::ToolTipBase, Qt::white);
    palette.setColor(QPalette::AlternateBase, QColor("#e9edf2"));
    palette.setColor(QPalette::Mid, QColor("#d5dae1"));
    palette.setColor(QPalette::Midlight, QColor("#dfeafb"));
    palette.setColor(QPalette::PlaceholderText, QColor("#66727f"));
    palette.setColor(QPalette::Highlight, QColor("#2569c7"));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, QColor("#2569c7"));
    palette.setColor(QPalette::BrightText, QColor("#b42318"));
    return palette;
}

} // namespace

void applyTheme(QApplication& application)
{
    QApplication::setStyle(new FlatStyle);
    QPalette palette = lightPalette();
    QApplication::setPalette(palette);
    // Menus hold dark icons, which the strong highlight would hide.
    palette.setBrush(QPalette::Highlight, palette.midlight());
    palette.setBrush(QPalette::HighlightedText, palette.text());
    QApplication::setPalette(palette, "QMenu");
    QApplication::setWindowIcon(icon("gantry"));
    QFile sheet(":/theme.qss");
    if (sheet.open(QIODevice::ReadOnly)) {
        application.setStyleSheet(QString::fromUtf8(sheet.readAll()));
    }
}

QIcon icon(const QString& name)
{
    const QString file = ":/icons/" + name + ".svg";
    return QFile::exists(file) ? QIcon(file) : QIcon();
}

QIcon swatch(const QColor& colour)
{
    const QString key = "swatch" + colour.name();
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(32, 32);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colour.darker(125), 2));
        painter.setBrush(colour);
        painter.drawRoundedRect(7, 7, 18, 18, 4, 4);
        painter.end();
        QPixmapCache::insert(key, pixmap);
    }
    QIcon result(pixmap);
    result.addPixmap(pixmap, QIcon::Selected);
    return result;
}

QColor colourOf(Colour colour)
{
    return {colour.red, colour.green, colour.blue};
}

QColor colourOf(ObjectState state)
{
    if (const std::optional<Colour> colour = stateColour(state)) {
        return colourOf(*colour);
    }
    return state == ObjectState::Standing ? QColor("#aab4c0") : QColor("#f6f7f9");
}

QColor colourOf(LinkKind kind)
{
    return colourOf(workColour(kind));
}

QLabel* plainLabel(const QString& text, TextRole role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    if (role == TextRole::Hint || role == TextRole::Failure) {
        label->setForegroundRole(role == TextRole::Hint ? QPalette::PlaceholderText : QPalette::BrightText);
    } else if (role != TextRole::Body) {
        QFont font = label->font();
        font.setBold(true);
        font.setPointSizeF(font.pointSizeF() * (role == TextRole::Title ? 2.6 : 1.15));
        label->setFont(font);
    }
    return label;
}

} // namespace gantry
