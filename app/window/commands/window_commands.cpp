#include "app/window/commands/window_commands.h"

#include "app/window/shell/docks.h"
#include "app/window/shell/language.h"
#include "app/window/shell/palettes.h"

#include <QActionGroup>
#include <QApplication>
#include <QDockWidget>

namespace gantry {
namespace {

/// The first thing in it that takes keys.
void focusWithin(QWidget& panel)
{
    if (panel.focusProxy() != nullptr || panel.focusPolicy() != Qt::NoFocus) {
        panel.setFocus(Qt::TabFocusReason);
        return;
    }
    for (QWidget* part : panel.findChildren<QWidget*>()) {
        if (part->isVisible() && part->isEnabled() && (part->focusPolicy() & Qt::StrongFocus) == Qt::StrongFocus) {
            part->setFocus(Qt::TabFocusReason);
            return;
        }
    }
    panel.setFocus(Qt::TabFocusReason);
}

} // namespace

WindowCommands::WindowCommands(const Shell& shell, Docks& docks, QWidget& view)
    : QObject(&shell.window), m_shell(shell), m_docks(docks), m_view(view)
{
    Commands& commands = shell.commands;
    commands.add({.name = "next-panel",
                  .text = tr("&Next Panel"),
                  .keys = {Qt::Key_F6},
                  .enabled = shell.withProject(),
                  .run = [this] { moveFocus(1); }});
    commands.add({.name = "previous-panel",
                  .text = tr("&Previous Panel"),
                  .keys = {Qt::SHIFT | Qt::Key_F6},
                  .enabled = shell.withProject(),
                  .run = [this] { moveFocus(-1); }});
    commands.add({.name = "reset-layout", .text = tr("&Reset Panels"), .enabled = shell.withProject(), .run = [this] {
                      m_docks.reset();
                  }});
    commands.add({.name = "full-screen", .text = tr("&Full Screen"), .keys = {Qt::Key_F11}, .run = [this] {
                      m_shell.window.setWindowState(m_shell.window.windowState() ^ Qt::WindowFullScreen);
                  }});
    addThemes();
    addLanguages();
}

void WindowCommands::addThemes()
{
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& name, const QString& text, Theme theme) {
        QAction& action = m_shell.commands.add({.name = name, .text = text, .run = [theme] { chooseTheme(theme); }});
        group->addAction(&action)->setCheckable(true);
        action.setChecked(chosenTheme() == theme);
    };
    add("theme-desktop", tr("As the D&esktop"), Theme::Desktop);
    add("theme-light", tr("&Light"), Theme::Light);
    add("theme-dark", tr("&Dark"), Theme::Dark);
}

void WindowCommands::addLanguages()
{
    auto* group = new QActionGroup(this);
    const auto add = [&](const QString& name, const QString& text, Language language) {
        QAction& action = m_shell.commands.add({.name = name, .text = text, .run = [this, language] {
                                                    if (language != chosenLanguage()) {
                                                        chooseLanguage(language);
                                                        emit languageChosen();
                                                    }
                                                }});
        group->addAction(&action)->setCheckable(true);
        action.setChecked(chosenLanguage() == language);
    };
    // Each in its own words, for someone who cannot read the present one.
    add("language-english", "&English", Language::English);
    add("language-chinese", "简体中文(&C)", Language::Chinese);
}

void WindowCommands::moveFocus(int step)
{
    QList<QWidget*> stops{&m_view};
    for (QDockWidget* dock : m_docks.all()) {
        if (!dock->isHidden()) {
            stops << dock;
        }
    }
    const QWidget* focused = m_shell.window.focusWidget();
    const auto here = std::ranges::find_if(stops, [&](const QWidget* stop) { return stop->isAncestorOf(focused); });
    const qsizetype from = here == stops.end() ? 0 : here - stops.begin();
    QWidget* next = stops.at((from + step + stops.size()) % stops.size());
    if (const auto* dock = qobject_cast<QDockWidget*>(next)) {
        next->raise();
        next = dock->widget();
    }
    focusWithin(*next);
}

} // namespace gantry
