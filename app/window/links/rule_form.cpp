#include "app/window/links/rule_form.h"

#include "app/actions/edits.h"
#include "app/window/links/key_rows.h"
#include "app/window/links/kind_field.h"
#include "app/window/links/row_table.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/widgets/form_dialog.h"
#include "core/schedule/rule_outcome.h"

#include <QLineEdit>
#include <QPointer>

namespace gantry {
namespace {

constexpr std::chrono::milliseconds typingPause{150};
constexpr std::size_t mostObjectsNamed = 4;

/// What a rule that is being typed would link. It is worked out in the background, one trial at a time.
class RulePreview : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(RulePreview)

public:
    RulePreview(const Shell& shell, std::function<LinkRule()> typed)
        : m_shell(shell), m_typed(std::move(typed)), m_summary(plainLabel({})), m_table(new RowTable)
    {
        m_summary->setObjectName("rule-summary");
        m_summary->setMinimumHeight(2 * fontMetrics().lineSpacing());
        m_summary->setAlignment(Qt::AlignTop);
        m_table->setObjectName("rule-matches");
        m_table->setMinimumHeight(11 * fontMetrics().lineSpacing());
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_summary);
        layout->addWidget(m_table, 1);

        m_pause.setSingleShot(true);
        connect(&m_pause, &QTimer::timeout, this, [this] { start(); });
        connect(m_table, &QTreeView::clicked, this, [this](const QModelIndex& row) {
            m_shell.workspace.select(m_trial->outcome.tasks.at(static_cast<std::size_t>(row.row())).objects);
        });
        restart();
    }

    void restart() { m_pause.start(typingPause); }

private:
    struct Trial {
        Project draft;
        RuleOutcome outcome;
        QString summary;
    };

    static QString summaryOf(const Trial& trial, const LinkRule& rule)
    {
        const RuleOutcome& outcome = trial.outcome;
        if (outcome.links == 0) {
            return tr("It links nothing: %1.").arg(toQt(whyIdle(trial.draft, rule)));
        }
        const QString links =
            tr("It links %1 to %2.").arg(Wording::objects(outcome.objects), Wording::tasks(outcome.tasks.size()));
        return outcome.objectsWithSeveralTasks == 0
                   ? links
                   : tr("%1 It gives more than one task to %2; another key may tell the tasks apart.")
                         .arg(links, Wording::objects(outcome.objectsWithSeveralTasks));
    }

    void start()
    {
        if (m_running) {
            restart();
            return;
        }
        m_running = true;
        m_shell.jobs.runQuietly([self = QPointer<RulePreview>(this), project = m_shell.workspace.stored(),
                                 rule = m_typed()](const Progress&) -> Jobs::Finish {
            auto trial = std::make_shared<Trial>(Trial{project});
            const auto failure = failureOf([&] {
                trial->outcome = outcomeOf(trial->draft, keepRule(trial->draft, rule));
                trial->summary = summaryOf(*trial, rule);
            });
            trial->summary = failure.value_or(trial->summary);
            return [self, trial] {
                if (self) {
                    self->showTrial(trial);
                }
            };
        });
    }

    void showTrial(const std::shared_ptr<const Trial>& trial)
    {
        m_running = false;
        m_trial = trial;
        m_summary->setText(trial->summary);
        m_table->setRows(
            {{tr("Task"), 5}, {tr("Objects"), 2}, {tr("Such as"), 5}}, trial->outcome.tasks.size(),
            [trial](std::size_t row) -> QStringList {
                const auto& [task, objects] = trial->outcome.tasks[row];
                QStringList names;
                for (const ObjectId object : std::span(objects).first(std::min(objects.size(), mostObjectsNamed))) {
                    names << Wording::name(trial->draft.at(object));
                }
                return {Wording::task(trial->draft.at(task)), Wording::count(objects.size()), names.join(", ")};
            });
    }

    Shell m_shell;
    std::function<LinkRule()> m_typed;
    QLabel* m_summary;
    RowTable* m_table;
    QTimer m_pause;
    bool m_running = false;
    std::shared_ptr<const Trial> m_trial;
};

} // namespace

void askRule(const Shell& shell, const std::optional<LinkRule>& rule)
{
    const Project& project = shell.workspace.stored();
    const LinkRule start = rule.value_or(LinkRule{.keys = {{"name", "name"}}});
    const bool byPattern = start.keys.empty();
    auto* form = new FormDialog(
        shell.window, rule ? RulePreview::tr("Edit Rule") : RulePreview::tr("Link by Rule"),
        byPattern ? RulePreview::tr("Links the objects whose names match to %1. The pattern comes from the schedule's "
                                    "objects column, which replaces it at the next import.")
                        .arg(Wording::task(project.at(start.task)))
                  : RulePreview::tr("Links each object to the tasks that every key matches. The rule is kept, and also "
                                    "links what is imported later."),
        rule ? RulePreview::tr("Save Rule") : RulePreview::tr("Add Rule"));

    KeyRows* keys = byPattern ? nullptr : new KeyRows(project, start.keys);
    if (keys != nullptr) {
        form->addRow(RulePreview::tr("&Match"), keys);
    }
    QLineEdit* text = byPattern ? &form->addText("pattern", RulePreview::tr("&Names"))
                                : &form->addText("where", RulePreview::tr("&Only"),
                                                 RulePreview::tr("All objects, or a filter such as class=IfcWall*"));
    text->setText(toQt(byPattern ? start.pattern : start.where));
    const auto typed = [start, keys, text, kind = addKindField(*form, start.kind)] {
        LinkRule edited = start;
        edited.keys = keys != nullptr ? keys->keys() : start.keys;
        (keys != nullptr ? edited.where : edited.pattern) = text->text().trimmed().toStdString();
        edited.kind = kind();
        return edited;
    };

    auto* preview = new RulePreview(shell, typed);
    form->addRow(RulePreview::tr("Preview"), preview);
    QObject::connect(text, &QLineEdit::textChanged, preview, [preview] { preview->restart(); });
    if (keys != nullptr) {
        QObject::connect(keys, &KeyRows::changed, preview, [preview] { preview->restart(); });
    }
    form->setMinimumWidth(form->fontMetrics().height() * 44);
    form->ask([shell, typed] {
        const LinkRule edited = typed();
        checkRule(shell.workspace.stored(), edited);
        shell.commit([edited](const Project& latest) { return keepRuleChange(latest, edited); });
    });
}

} // namespace gantry
