#include "app/window/commands/link_commands.h"

#include "app/actions/edits.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/tasks/task_chooser.h"
#include "app/window/tree/object_search.h"
#include "app/window/widgets/form_dialog.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

#include <set>

namespace gantry {
namespace {

const QComboBox* addKindField(FormDialog& form)
{
    QComboBox& box = form.addChoice("kind", LinkCommands::tr("&As"), {LinkCommands::tr("The task's own kind")});
    box.addItem(swatch(colourOf(LinkKind::Build)), LinkCommands::tr("Build: appears with the task, and stays"));
    box.addItem(swatch(colourOf(LinkKind::Demolish)), LinkCommands::tr("Demolish: stands until the task ends"));
    box.addItem(swatch(colourOf(LinkKind::Temporary)), LinkCommands::tr("Temporary: there only during the task"));
    return &box;
}

std::optional<LinkKind> kindIn(const QComboBox& box)
{
    return box.currentIndex() > 0 ? std::optional(static_cast<LinkKind>(box.currentIndex() - 1)) : std::nullopt;
}

QStringList propertyNames(const Project& project)
{
    std::set<std::string_view> keys;
    for (const Object& object : project.objects()) {
        for (const Property& property : object.properties.entries()) {
            keys.insert(property.key);
        }
    }
    QStringList names{"name"};
    for (const std::string_view key : keys) {
        names << toQt(key);
    }
    return names;
}

} // namespace

LinkCommands::LinkCommands(const Shell& shell) : QObject(&shell.window), m_shell(shell)
{
    const auto withSchedule = [&shell](std::function<bool()> also) {
        return [scheduled = shell.withSchedule(), also = std::move(also)] { return scheduled() && also(); };
    };
    Commands& commands = shell.commands;
    commands.add({.name = "link",
                  .text = tr("&Link to Task…"),
                  .shortText = tr("Link"),
                  .tip = tr("Link the selection to a task"),
                  .keys = {Qt::CTRL | Qt::Key_L},
                  .enabled = withSchedule(shell.withSelection()),
                  .run = [this] { askLink(false); }});
    commands.add({.name = "unlink",
                  .text = tr("&Unlink from All Tasks"),
                  .shortText = tr("Unlink"),
                  .tip = tr("Unlink the selection from all its tasks"),
                  .keys = {Qt::CTRL | Qt::SHIFT | Qt::Key_L},
                  .enabled = withSchedule(shell.withSelection()),
                  .run = [this] { unlinkSelection(); }});
    commands.add({.name = "link-pattern",
                  .text = tr("Link by &Pattern…"),
                  .enabled = withSchedule(shell.withObjects()),
                  .run = [this] { askLink(true); }});
    commands.add({.name = "link-rule",
                  .text = tr("Link by &Rule…"),
                  .enabled = withSchedule(shell.withObjects()),
                  .run = [this] { askRule(); }});
    commands.add({.name = "link-remove-rule",
                  .text = tr("Re&move a Rule…"),
                  .enabled = [this] { return !m_shell.workspace.project().table<LinkRule>().empty(); },
                  .run = [this] { askRemoveRule(); }});
}

void LinkCommands::askLink(bool byPattern)
{
    const std::vector<ObjectId> selection = m_shell.workspace.selection();
    auto* form = byPattern
                     ? new FormDialog(m_shell.window, tr("Link by Pattern"),
                                      tr("Links every object that matches to one task."), tr("Link"))
                     : new FormDialog(m_shell.window, tr("Link to Task"),
                                      tr("Links %1 to a task.").arg(Wording::objects(selection.size())), tr("Link"));
    std::function<std::vector<ObjectId>()> chosen = [objects = selection] { return objects; };
    if (byPattern) {
        QLineEdit* pattern = &form->addText("pattern", tr("&Objects"), tr("Wall*, or model=site and name=Pipe*"));
        QLabel* matches = &form->addNote(tr("* stands for any text, and ? for one letter."));
        matches->setObjectName("matches");
        chosen = [this, pattern] {
            const std::string text = pattern->text().trimmed().toStdString();
            return text.empty() ? std::vector<ObjectId>() : searchObjects(m_shell.workspace.project(), text);
        };
        connect(pattern, &QLineEdit::textChanged, matches, [matches, chosen] {
            const auto count = [&] { matches->setText(tr("Matches %1.").arg(Wording::objects(chosen().size()))); };
            if (const auto failure = failureOf(count)) {
                matches->setText(*failure);
            }
        });
    }
    auto* tasks = new TaskChooser(m_shell.workspace.project());
    form->addRow(tr("&Task"), tasks);
    const QComboBox* kinds = addKindField(*form);

    form->ask([=, this] {
        const std::vector<ObjectId> objects = chosen();
        if (objects.empty()) {
            refuse(tr("No object matches that pattern."));
        }
        if (!tasks->task()) {
            refuse(tr("Choose a task."));
        }
        m_shell.commit([objects, task = tasks->task(), kind = kindIn(*kinds)](const Project& project) {
            return linkChange(project, objects, task, kind);
        });
    });
}

void LinkCommands::askRule()
{
    auto* form = new FormDialog(m_shell.window, tr("Link by Rule"),
                                tr("Links each object to the task that one of its properties names. The rule is kept, "
                                   "and also links what is imported later."),
                                tr("Add Rule"));
    QComboBox* property =
        &form->addChoice("property", tr("Object's &property"), propertyNames(m_shell.workspace.project()));
    property->setEditable(true);
    const QComboBox* targets = &form->addChoice("target", tr("&Equals"), {tr("The task's ID"), tr("The task's name")});
    const QComboBox* kinds = addKindField(*form);
    form->ask([=, this] {
        const std::string key = property->currentText().trimmed().toStdString();
        if (key.empty()) {
            refuse(tr("Name the property."));
        }
        const std::string target = targets->currentIndex() == 0 ? "id" : "name";
        m_shell.commit([key, target, kind = kindIn(*kinds)](const Project& project) {
            return keepRuleChange(project, {.keys = {{key, target}}, .kind = kind});
        });
    });
}

void LinkCommands::askRemoveRule()
{
    const Project& project = m_shell.workspace.project();
    std::vector<LinkRuleId> rules;
    QStringList texts;
    for (const LinkRule& rule : project.table<LinkRule>()) {
        const QString property = toQt(rule.keys.empty() ? "name" : rule.keys.front().property);
        rules.push_back(rule.id);
        if (rule.keys.empty()) {
            texts << tr("%1 like %2: %3").arg(property, toQt(rule.pattern), Wording::task(project.at(rule.task)));
        } else {
            texts << (rule.keys.front().taskField == "id" ? tr("%1 equals the task's ID")
                                                          : tr("%1 equals the task's name"))
                         .arg(property);
        }
    }
    auto* form = new FormDialog(m_shell.window, tr("Remove a Rule"),
                                tr("The links that the rule made go with it. Links made by hand stay."), tr("Remove"));
    const QComboBox* choice = &form->addChoice("rule", tr("&Rule"), texts);
    form->ask([=, this] {
        const LinkRuleId rule = rules.at(static_cast<std::size_t>(choice->currentIndex()));
        m_shell.commit([rule](const Project& latest) { return removeRuleChange(latest, rule); });
    });
}

void LinkCommands::unlinkSelection()
{
    m_shell.commit([objects = m_shell.workspace.selection()](const Project& project) {
        return unlinkChange(project, objects, {});
    });
}

} // namespace gantry
