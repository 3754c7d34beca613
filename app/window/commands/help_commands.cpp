#include "app/window/commands/help_commands.h"

#include "app/window/commands/command_finder.h"
#include "app/window/help/manual_window.h"
#include "app/window/shell/theme.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenuBar>
#include <QMessageBox>

namespace gantry {

HelpCommands::HelpCommands(const Shell& shell) : QObject(&shell.window), m_shell(shell)
{
    shell.commands.add({.name = "find-command",
                        .text = tr("Find a &Command…"),
                        .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_P},
                        .run = [this] { (new CommandFinder(*m_shell.window.findChild<QMenuBar*>()))->open(); }});
    shell.commands.add(
        {.name = "keys", .text = tr("&Mouse and Keys"), .keys = {QKeySequence::HelpContents}, .run = [this] {
             showKeys();
         }});
    shell.commands.add({.name = "tutorial", .text = tr("&Tutorial"), .run = [this] {
                            ManualWindow::showPage(m_shell.window, "tutorial.md");
                        }});
    shell.commands.add({.name = "manual", .text = tr("Man&ual"), .run = [this] {
                            ManualWindow::showPage(m_shell.window, "README.md");
                        }});
    shell.commands.add({.name = "about", .text = tr("&About Gantry"), .run = [this] { showAbout(); }});
}

void HelpCommands::showKeys()
{
    auto* dialog = new QDialog(&m_shell.window);
    dialog->setWindowTitle(tr("Mouse and Keys"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* rows = new QFormLayout(dialog);
    rows->setContentsMargins(20, 10, 20, 16);
    rows->setHorizontalSpacing(28);
    rows->setSizeConstraint(QLayout::SetFixedSize);
    const auto section = [rows](const QString& title, const QList<std::pair<QString, QString>>& lines) {
        QLabel* heading = plainLabel(title, TextRole::Heading);
        heading->setContentsMargins(0, 8, 0, 0);
        rows->addRow(heading);
        for (const auto& [gesture, meaning] : lines) {
            rows->addRow(gesture, new QLabel(meaning));
        }
    };
    section(tr("Looking"), {{tr("Drag"), tr("Orbit about the point under the cursor")},
                            {tr("Right or middle drag"), tr("Pan")},
                            {tr("Wheel"), tr("Zoom to the cursor")},
                            {tr("Click, Ctrl+click"), tr("Select, add to the selection")},
                            {tr("Ctrl+drag"), tr("Select by box")},
                            {tr("Alt+0 to Alt+6"), tr("Go home, or look from a side")},
                            {tr("Ctrl+H, Ctrl+U"), tr("Hide the selection, show all")},
                            {tr("F, Shift+F"), tr("Fit the selection, fit all")}});
    section(tr("Walking and flying"), {{tr("Ctrl+2, Ctrl+3, Esc"), tr("Walk, fly, leave")},
                                       {tr("W A S D or arrows"), tr("Move; Shift runs")},
                                       {tr("E, Q"), tr("Fly up, down")},
                                       {tr("Drag, wheel"), tr("Look round, change speed")},
                                       {tr("Double-click a floor"), tr("Go there")},
                                       {tr("M, V, C"), tr("Mouse look, third person, crouch")},
                                       {tr("G, X, R"), tr("Gravity, collision, record")}});
    section(tr("The build"), {{tr("Space"), tr("Play or pause")},
                              {tr("Comma, full stop"), tr("Step back, forward")},
                              {tr("Double-click a task"), tr("Go to its date")},
                              {tr("Drag a bar or its end"), tr("Move or stretch the task")},
                              {tr("Ctrl+K, Ctrl+R"), tr("Find clashes, rehearse")},
                              {tr("Right-click a task"), tr("Link the selection to it")}});
    section(tr("Anywhere"),
            {{tr("Ctrl+Shift+P"), tr("Find a command, and see its keys")}, {tr("F6"), tr("Go to the next panel")}});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    rows->addRow(buttons);
    dialog->show();
}

void HelpCommands::showAbout()
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Gantry"),
                                tr("Gantry %1").arg(QCoreApplication::applicationVersion()), QMessageBox::Close,
                                &m_shell.window);
    box->setInformativeText(tr("Virtual construction of nuclear and industrial plants.\n"
                               "Free software under the MIT licence. Built with Qt %1.")
                                .arg(qVersion()));
    box->setIconPixmap(icon("gantry").pixmap(QSize(56, 56), box->devicePixelRatioF()));
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace gantry
