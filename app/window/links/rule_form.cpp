#include "app/window/links/rule_form.h"

#include "app/actions/link_edits.h"
#include "app/window/links/key_rows.h"
#include "app/window/links/kind_field.h"
#include "app/window/links/rule_preview.h"
#include "app/window/shell/text.h"
#include "app/window/widgets/form_dialog.h"
#include "app/window/widgets/latest_work.h"
#include "core/schedule/rule_keys.h"

#include <QLineEdit>

namespace gantry {
namespace {

constexpr const char* formName = "rule-form";
constexpr std::size_t mostObjectsAtOnce = 10'000;

class RuleForm {
    Q_DECLARE_TR_FUNCTIONS(RuleForm)
};

KeyRows* keyRowsFor(const Shell& shell, const std::vector<RuleKey>& keys)
{
    auto* rows = new KeyRows(keys);
    const Project& project = shell.workspace.stored();
    const auto findNames = [rows, project](const Progress&) -> Jobs::Finish {
        return [rows, properties = objectFieldNames(project), fields = taskFieldNames(project)] {
            rows->offer(properties, fields);
        };
    };
    (new LatestWork(shell.jobs, rows))->run(project.objects().size() <= mostObjectsAtOnce, findNames);
    return rows;
}

/// At the window's lower right, and not modal, so that the view can be turned and objects looked up meanwhile.
void standAside(FormDialog& form, const QWidget& window)
{
    form.hide();
    form.setWindowModality(Qt::NonModal);
    const int margin = 2 * form.fontMetrics().height();
    form.move(window.geometry().bottomRight() - QPoint(form.width() + margin / 2, form.height() + margin));
    form.show();
}

} // namespace

void askRule(const Shell& shell, const std::optional<LinkRule>& rule)
{
    for (QDialog* earlier : shell.window.findChildren<QDialog*>(formName)) {
        earlier->reject();
    }
    const Project& project = shell.workspace.stored();
    const LinkRule start = rule.value_or(LinkRule{.keys = {{"name", "name"}}});
    const bool byPattern = start.keys.empty();
    auto* form = new FormDialog(
        shell.window, rule ? RuleForm::tr("Edit Rule") : RuleForm::tr("Link by Rule"),
        byPattern ? RuleForm::tr("Links the objects whose names match to %1. The pattern comes from the schedule's "
                                 "objects column, which replaces it at the next import.")
                        .arg(Wording::task(project.at(start.task)))
                  : RuleForm::tr("Links each object to the tasks that every key matches. The rule is kept, and also "
                                 "links what is imported later."),
        rule ? RuleForm::tr("Save Rule") : RuleForm::tr("Add Rule"));
    form->setObjectName(formName);
    QObject::connect(&shell.workspace, &Workspace::projectReplaced, form, &QDialog::reject);

    KeyRows* keys = byPattern ? nullptr : keyRowsFor(shell, start.keys);
    if (keys != nullptr) {
        form->addRow(RuleForm::tr("&Match"), keys);
    }
    QLineEdit* text =
        byPattern ? &form->addText("pattern", RuleForm::tr("&Names"))
                  : &form->addText("where", RuleForm::tr("&Only"),
                                   RuleForm::tr("All objects, or a filter such as class=IfcWall* or set=Steel"));
    text->setText(toQt(byPattern ? start.pattern : start.where));
    const auto typed = [start, keys, text, kind = addKindField(*form, start.kind)] {
        LinkRule edited = start;
        edited.keys = keys != nullptr ? keys->keys() : start.keys;
        (keys != nullptr ? edited.where : edited.pattern) = text->text().trimmed().toStdString();
        edited.kind = kind();
        return edited;
    };

    auto* preview = new RulePreview(shell, typed);
    form->addRow(RuleForm::tr("Preview"), preview);
    QObject::connect(text, &QLineEdit::textChanged, preview, [preview] { preview->restart(); });
    if (keys != nullptr) {
        QObject::connect(keys, &KeyRows::changed, preview, [preview] { preview->restart(); });
    }
    form->setMinimumWidth(form->fontMetrics().height() * 40);
    form->ask([shell, typed, rule] {
        const LinkRule edited = typed();
        checkRule(shell.workspace.stored(), edited);
        shell.commit([edited, rule](const Project& latest) {
            if (const LinkRule* kept = latest.find(edited.id); kept != nullptr && *kept != rule) {
                refuse(RuleForm::tr("The rule was changed while its form was open. Open it again."));
            }
            return keepRuleChange(latest, edited);
        });
    });
    standAside(*form, shell.window);
}

} // namespace gantry
