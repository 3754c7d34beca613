#include "app/window/timeline/timeline_bar.h"

#include "app/window/shell/text.h"
#include "app/window/shell/theme.h"
#include "app/window/timeline/playback.h"
#include "app/window/timeline/scrubber.h"
#include "app/window/widgets/time_field.h"

#include <QAction>
#include <QComboBox>
#include <QDateTimeEdit>

namespace gantry {

TimelineBar::TimelineBar(const Shell& shell)
    : m_shell(shell), m_playback(new Playback(shell.workspace, this)), m_scrubber(new Scrubber(shell.workspace)),
      m_date(timeField("date")), m_pace(new QComboBox)
{
    setObjectName("timeline");
    addCommands();
    setIconSize({20, 20});
    shell.commands.addTo(*this, {"to-start", "step-back", "play", "step-forward", "to-end", "pause-at-findings"});

    addWidget(m_scrubber);
    connect(m_scrubber, &Scrubber::grabbed, m_playback, &Playback::pause);
    connect(m_scrubber, &Scrubber::markChosen, this, &TimelineBar::markChosen);
    connect(m_playback, &Playback::stopped, this, [this](SiteTime stop) {
        emit markChosen(std::string(std::ranges::find(m_scrubber->marks(), stop, &TimeMark::time)->code));
    });

    m_date->setToolTip(tr("The date shown"));
    connect(m_date, &QDateTimeEdit::dateTimeChanged, this, [this](const QDateTime& time) {
        m_playback->pause();
        m_shell.workspace.setTime(toSiteTime(time));
        showTime();
    });

    m_pace->setObjectName("pace");
    m_pace->setToolTip(tr("How far one second of playing goes, and one step"));
    m_pace->addItems({tr("1 minute/s"), tr("10 minutes/s"), tr("1 hour/s"), tr("1 day/s"), tr("1 week/s"),
                      tr("1 month/s"), tr("3 months/s")});
    connect(m_pace, &QComboBox::activated, this, [this](int row) { m_playback->setPace(static_cast<Pace>(row)); });

    auto* gap = new QWidget;
    gap->setFixedWidth(4);
    m_scheduleOnly = {addWidget(m_date), addWidget(gap), addWidget(m_pace)};

    connect(&shell.workspace, &Workspace::timeChanged, this, &TimelineBar::showTime);
    connect(m_playback, &Playback::changed, this, &TimelineBar::showPlayback);
    showTime();
    showPlayback();
}

void TimelineBar::addCommands()
{
    const auto add = [this](const QString& name, const QString& text, QKeyCombination key, std::function<void()> run) {
        m_shell.commands.add(
            {.name = name, .text = text, .keys = {key}, .enabled = m_shell.withSchedule(), .run = std::move(run)});
    };
    const auto goTo = [this](SiteTime time) {
        m_playback->pause();
        m_shell.workspace.setTime(time);
    };
    add("play", {}, Qt::Key_Space, [this] { m_playback->playing() ? m_playback->pause() : m_playback->play(); });
    add("step-back", tr("Step &Back"), Qt::Key_Comma, [this] { m_playback->step(-1); });
    add("step-forward", tr("Step &Forward"), Qt::Key_Period, [this] { m_playback->step(1); });
    add("to-start", tr("Go to &Start"), Qt::CTRL | Qt::Key_Comma, [goTo] { goTo(SiteTime::min()); });
    add("to-end", tr("Go to &End"), Qt::CTRL | Qt::Key_Period, [goTo] { goTo(endOfTime); });
    m_shell.commands["play"].setToolTip(tr("Play or pause (Space)"));
    m_shell.commands
        .add({.name = "pause-at-findings",
              .text = tr("Pause at F&indings"),
              .tip = tr("While playing, pause at each open finding and show it"),
              .enabled = [this] { return !m_scrubber->marks().empty(); },
              .run = [this] { showMarks(); }})
        .setCheckable(true);
}

void TimelineBar::setMarks(std::vector<TimeMark> marks)
{
    m_scrubber->setMarks(std::move(marks));
    showMarks();
}

void TimelineBar::showMarks()
{
    std::vector<SiteTime> stops;
    if (m_shell.commands["pause-at-findings"].isChecked()) {
        std::ranges::transform(m_scrubber->marks(), std::back_inserter(stops), &TimeMark::time);
    }
    m_playback->setStops(std::move(stops));
    m_shell.commands.update();
}

void TimelineBar::showTime()
{
    const bool scheduled = m_shell.workspace.period().has_value();
    for (QAction* part : std::as_const(m_scheduleOnly)) {
        part->setVisible(scheduled);
    }
    if (scheduled) {
        const QSignalBlocker quiet(m_date);
        m_date->setDateTime(toQt(m_shell.workspace.time()));
    }
}

void TimelineBar::showPlayback()
{
    QAction& play = m_shell.commands["play"];
    play.setText(m_playback->playing() ? tr("&Pause") : tr("&Play"));
    play.setIcon(icon(m_playback->playing() ? "pause" : "play"));
    m_pace->setCurrentIndex(static_cast<int>(m_playback->pace()));
}

} // namespace gantry
