#include "app/window/shell/palettes.h"

#include <QApplication>
#include <QSettings>
#include <QToolTip>

namespace gantry {
namespace {

constexpr auto themeKey = "window/theme";

struct Shades {
    QRgb window, button, base, alternate, line, edge;
    QRgb ink, hint, faint;
    QRgb accent, softAccent, link, failure;
};

constexpr Shades lightShades{0xf3f5f7, 0xf7f8fa, 0xffffff, 0xe9edf2, 0xd5dae1, 0x9aa5b1, 0x1f2933,
                             0x66727f, 0x9aa5b1, 0x2569c7, 0xdfeafb, 0x2569c7, 0xb42318};
constexpr Shades darkShades{0x262b33, 0x333a45, 0x1b1f25, 0x2f353f, 0x444d5a, 0x6b7685, 0xe4e8ed,
                            0xa0aab6, 0x6b7685, 0x3479d6, 0x2a4263, 0x7db3f7, 0xff8f85};

QPalette paletteOf(const Shades& shades)
{
    QPalette palette(QColor(shades.button), QColor(shades.window));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, shades.ink);
        palette.setColor(QPalette::Disabled, role, shades.faint);
    }
    palette.setColor(QPalette::Base, shades.base);
    palette.setColor(QPalette::ToolTipBase, shades.base);
    palette.setColor(QPalette::AlternateBase, shades.alternate);
    palette.setColor(QPalette::Mid, shades.line);
    palette.setColor(QPalette::Dark, shades.edge);
    palette.setColor(QPalette::Midlight, shades.softAccent);
    palette.setColor(QPalette::PlaceholderText, shades.hint);
    palette.setColor(QPalette::Highlight, shades.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, shades.link);
    palette.setColor(QPalette::BrightText, shades.failure);
    return palette;
}

} // namespace

Theme chosenTheme()
{
    const QString word = QSettings().value(themeKey).toString();
    return word == "dark" ? Theme::Dark : (word == "light" ? Theme::Light : Theme::Desktop);
}

void chooseTheme(Theme theme)
{
    QSettings().setValue(themeKey, theme == Theme::Dark ? "dark" : (theme == Theme::Light ? "light" : "desktop"));
    applyPalette();
    // A style sheet reads the palette once, when it is set.
    qApp->setStyleSheet(qApp->styleSheet());
}

void applyPalette()
{
    static const bool desktopIsDark = isDark(QApplication::palette());
    const Theme theme = chosenTheme();
    QPalette palette =
        paletteOf(theme == Theme::Dark || (theme == Theme::Desktop && desktopIsDark) ? darkShades : lightShades);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    // Menus hold icons in the accent colour, which the strong highlight would hide.
    palette.setBrush(QPalette::Highlight, palette.midlight());
    palette.setBrush(QPalette::HighlightedText, palette.text());
    if (isDark(palette)) {
        palette.setBrush(QPalette::Base, palette.alternateBase());
        palette.setBrush(QPalette::Window, palette.dark()); // The outline and the separators are shades of this.
    }
    QApplication::setPalette(palette, "QMenu");
}

bool isDark(const QPalette& palette)
{
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

} // namespace gantry
