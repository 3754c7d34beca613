#include "app/window/shell/commands.h"

#include "app/window/shell/failure.h"
#include "app/window/shell/theme.h"
#include "app/window/shell/workspace.h"

#include <QAction>
#include <QRegularExpression>
#include <QWidget>

namespace gantry {

Commands::Commands(QWidget& window, const Workspace& workspace)
    : QObject(&window), m_window(window), m_workspace(workspace)
{
}

QAction& Commands::add(CommandFacts command)
{
    auto* action = new QAction(icon(command.name), command.text, this);
    action->setObjectName(command.name);
    // Qt takes only the & out of a button's words, and leaves the brackets and letter of a Chinese access key.
    const auto bare = [action] {
        static const QRegularExpression accessKey(R"(\(&\w\))");
        return QAction(action->text().remove(accessKey)).iconText();
    };
    action->setIconText(command.shortText.isEmpty() ? bare() : command.shortText);
    if (command.shortText.isEmpty()) {
        connect(action, &QAction::changed, this, [action, bare] { action->setIconText(bare()); });
    }
    action->setShortcuts(command.keys);
    const QString tip = command.tip.isEmpty() ? bare() : command.tip;
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    action->setToolTip(keys.isEmpty() ? tip : QString("%1 (%2)").arg(tip, keys));
    connect(action, &QAction::triggered, this, [this, run = std::move(command.run)] { attempt(m_window, run); });
    if (command.enabled) {
        action->setEnabled(command.enabled());
        m_conditions.emplace(action, std::move(command.enabled));
    }
    return *action;
}

QAction& Commands::operator[](const QString& name) const
{
    auto* action = findChild<QAction*>(name);
    if (action == nullptr) {
        qFatal("no command is named %s", qPrintable(name));
    }
    return *action;
}

void Commands::addTo(QWidget& holder, const QStringList& names) const
{
    for (const QString& name : names) {
        if (name == "-") {
            auto* separator = new QAction(&holder);
            separator->setSeparator(true);
            holder.addAction(separator);
        } else if (name.endsWith('*')) {
            for (QAction* action : findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
                if (action->objectName().startsWith(name.chopped(1))) {
                    holder.addAction(action);
                }
            }
        } else {
            holder.addAction(&(*this)[name]);
        }
    }
}

void Commands::require(Role role, const QStringList& names)
{
    for (const QString& name : names) {
        std::function<bool()>& enabled = m_conditions[&(*this)[name]];
        enabled = [this, role, also = enabled] { return m_workspace.may(role) && (!also || also()); };
    }
}

void Commands::update()
{
    for (const auto& [action, enabled] : m_conditions) {
        action->setEnabled(enabled());
    }
}

QStringList selectionMenu()
{
    return {"fit-selection",
            "-",
            "show-hide",
            "show-isolate",
            "show-ghost",
            "show-all",
            "cut-box",
            "-",
            "link",
            "unlink",
            "sets-save",
            "sets-add",
            "-",
            "edit-move",
            "edit-duplicate",
            "edit-rename",
            "edit-colour",
            "set-property",
            "delete"};
}

} // namespace gantry
