#include "app/window/widgets/progress_dialog.h"

#include "app/window/shell/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace gantry {
namespace {

constexpr int barSteps = 1000;

} // namespace

ProgressDialog::ProgressDialog(const QString& title, std::stop_source stop, QWidget& parent)
    : QDialog(&parent), m_stop(std::move(stop)), m_step(plainLabel({}, TextRole::Hint)), m_bar(new QProgressBar),
      m_left(plainLabel({}, TextRole::Hint)), m_cancel(new QPushButton(tr("Cancel")))
{
    setWindowTitle(title);
    m_step->setWordWrap(false);
    m_left->setObjectName("time-left");
    m_clock.start();
    m_bar->setTextVisible(false);
    connect(m_cancel, &QPushButton::clicked, this, &ProgressDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->addWidget(plainLabel(title, TextRole::Heading));
    layout->addWidget(m_step);
    layout->addWidget(m_bar);
    layout->addSpacing(6);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_left, 1);
    foot->addWidget(m_cancel);
    layout->addLayout(foot);
    setFixedWidth(fontMetrics().height() * 28);
}

void ProgressDialog::setProgress(const QString& step, double fraction)
{
    const QString text = m_stop.stop_requested() ? tr("Stopping…") : step;
    m_step->setText(fontMetrics().elidedText(text, Qt::ElideMiddle, m_bar->width()));
    m_bar->setMaximum(fraction > 0 ? barSteps : 0);
    m_bar->setValue(static_cast<int>(fraction * barSteps));
    const auto left = m_timeLeft.estimate(std::chrono::milliseconds(m_clock.elapsed()), fraction);
    m_left->setText(left && !m_stop.stop_requested() ? timeLeftText(*left) : QString());
}

QString ProgressDialog::timeLeftText(std::chrono::seconds left)
{
    using namespace std::chrono_literals;
    return left < 1min ? tr("About %1 s left").arg(left.count())
           : left < 1h ? tr("About %1 min left").arg(left / 1min)
                       : tr("About %1 h %2 min left").arg(left / 1h).arg(left % 1h / 1min);
}

void ProgressDialog::reject()
{
    m_stop.request_stop();
    m_cancel->setEnabled(false);
}

} // namespace gantry
