#include "app/window/shell/theme.h"

#include "app/render/state_colours.h"
#include "app/window/shell/palettes.h"

#include <QApplication>
#include <QFile>
#include <QLabel>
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
        const bool unwanted = hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText;
        return unwanted ? 0 : QProxyStyle::styleHint(hint, option, widget, answer);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (button != nullptr && isDark(button->palette) &&
            (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton)) {
            // The outline is a darker shade of the window's colour, which would hide an empty box.
            QStyleOptionButton outlined = *button;
            outlined.palette.setBrush(QPalette::Window, button->palette.placeholderText());
            QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
        } else if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
                   frame != nullptr && isDark(frame->palette) && element == PE_FrameLineEdit) {
            QStyleOptionFrame outlined = *frame;
            outlined.palette.setBrush(QPalette::Window, frame->palette.placeholderText());
            QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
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
        case SP_TitleBarNormalButton:
            return icon("float");
        case SP_TitleBarCloseButton:
        case SP_DockWidgetCloseButton:
        case SP_LineEditClearButton:
            return icon("dismiss");
        default:
            return QProxyStyle::standardIcon(which, option, widget);
        }
    }
};

} // namespace

void applyTheme(QApplication& application)
{
    applyPalette();
    QApplication::setStyle(new FlatStyle);
    applyPalette(); // A new style drops the menus' own.
    QApplication::setWindowIcon(icon("gantry"));
    QFile sheet(":/theme.qss");
    if (sheet.open(QIODevice::ReadOnly)) {
        application.setStyleSheet(QString::fromUtf8(sheet.readAll()));
    }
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
    return state == ObjectState::Standing ? QColor("#aab4c0") : QApplication::palette().button().color();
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
