#include "app/window/links/rule_preview.h"

#include "app/actions/link_edits.h"
#include "app/window/links/row_table.h"
#include "app/window/shell/failure.h"
#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/widgets/latest_work.h"
#include "core/schedule/rule_outcome.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QLabel>

namespace gantry {
namespace {

constexpr std::chrono::milliseconds typingPause{150};
constexpr std::size_t mostObjectsNamed = 4;

/// Neighbours in the list are far apart in hue.
QColor colourOfRow(std::size_t row)
{
    constexpr std::size_t goldenAngleDegrees = 137;
    return QColor::fromHsv(static_cast<int>((25 + row * goldenAngleDegrees) % 360), 190, 225);
}

std::map<ObjectId, Colour> coloursOf(const RuleOutcome& outcome)
{
    std::map<ObjectId, Colour> colours;
    for (std::size_t row = 0; row < outcome.tasks.size(); ++row) {
        const QColor colour = colourOfRow(row);
        for (const ObjectId object : outcome.tasks[row].objects) {
            colours.try_emplace(object, Colour{static_cast<std::uint8_t>(colour.red()),
                                               static_cast<std::uint8_t>(colour.green()),
                                               static_cast<std::uint8_t>(colour.blue())});
        }
    }
    return colours;
}

} // namespace

struct RulePreview::Trial {
    Project draft;
    RuleOutcome outcome;
    QString summary;
    std::map<ObjectId, Colour> colours;
};

RulePreview::RulePreview(const Shell& shell, std::function<LinkRule()> typed)
    : m_shell(shell), m_typed(std::move(typed)), m_summary(plainLabel({})),
      m_inView(new QCheckBox(tr("Colour them in the &view"))), m_table(new RowTable),
      m_trying(new LatestWork(shell.jobs, this))
{
    m_summary->setObjectName("rule-summary");
    m_summary->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_summary->setAlignment(Qt::AlignTop);
    m_inView->setObjectName("rule-in-view");
    m_inView->setToolTip(tr("The view shows those that are there on the timeline's date"));
    m_inView->setChecked(true);
    m_table->setObjectName("rule-matches");
    m_table->setMinimumHeight(7 * fontMetrics().lineSpacing());
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_summary);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_inView);

    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &RulePreview::start);
    connect(m_inView, &QCheckBox::toggled, this, [this](bool isOn) { isOn ? start() : clearView(); });
    connect(&shell.workspace, &Workspace::projectChanged, this, &RulePreview::restart);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        for (const std::size_t row : m_table->selectedRows()) {
            std::vector<ObjectId> objects = m_trial->outcome.tasks.at(row).objects;
            std::erase_if(objects, [this](ObjectId one) { return m_shell.workspace.project().find(one) == nullptr; });
            m_shell.workspace.select(std::move(objects));
        }
    });
}

void RulePreview::restart()
{
    if (isVisible()) {
        m_pause.start(typingPause);
    }
}

void RulePreview::showEvent(QShowEvent* /*event*/)
{
    m_pause.start(typingPause);
}

void RulePreview::hideEvent(QHideEvent* /*event*/)
{
    m_pause.stop();
    m_trying->cancel();
    clearView();
}

void RulePreview::clearView()
{
    if (std::exchange(m_hasHighlighted, false)) {
        m_shell.workspace.setHighlight({});
    }
}

QString RulePreview::summaryOf(const Trial& trial, const LinkRule& rule)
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

void RulePreview::start()
{
    m_trying->run([this, project = m_shell.workspace.stored(), rule = m_typed()](const Progress&) -> Jobs::Finish {
        auto trial = std::make_shared<Trial>(Trial{project});
        const auto failure = failureOf([&] {
            trial->outcome = outcomeOf(trial->draft, keepRule(trial->draft, rule));
            trial->summary = summaryOf(*trial, rule);
            trial->colours = coloursOf(trial->outcome);
        });
        trial->summary = failure.value_or(trial->summary);
        return [this, trial] { showTrial(trial); };
    });
}

void RulePreview::showTrial(const std::shared_ptr<Trial>& trial)
{
    m_trial = trial;
    m_summary->setText(trial->summary);
    const auto cellsOf = [trial](std::size_t row) -> QStringList {
        const auto& [task, objects] = trial->outcome.tasks[row];
        QStringList names;
        for (const ObjectId object : std::span(objects).first(std::min(objects.size(), mostObjectsNamed))) {
            names << Wording::name(trial->draft.at(object));
        }
        return {Wording::task(trial->draft.at(task)), Wording::count(objects.size()), names.join(", ")};
    };
    m_table->setRows({{tr("Task"), 5}, {tr("Objects"), 2}, {tr("Such as"), 5}}, trial->outcome.tasks.size(), cellsOf,
                     [](std::size_t row) { return swatch(colourOfRow(row)); });
    if (m_inView->isChecked()) {
        m_hasHighlighted = true;
        m_shell.workspace.setHighlight(std::move(trial->colours));
    }
}

} // namespace gantry
