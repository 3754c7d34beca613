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
      m_cancel(new QPushButton(tr("Cancel")))
{
    setWindowTitle(title);
    m_step->setWordWrap(false);
    m_bar->setTextVisible(false);
    connect(m_cancel, &QPushButton::clicked, this, &ProgressDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 18, 20, 16);
    layout->addWidget(plainLabel(title, TextRole::Heading));
    layout->addWidget(m_step);
    layout->addWidget(m_bar);
    layout->addSpacing(6);
    layout->addWidget(m_cancel, 0, Qt::AlignRight);
    setFixedWidth(fontMetrics().height() * 28);
}

void ProgressDialog::setProgress(const QString& step, double fraction)
{
    const QString text = m_stop.stop_requested() ? tr("Stopping…") : step;
    m_step->setText(fontMetrics().elidedText(text, Qt::ElideMiddle, m_bar->width()));
    m_bar->setMaximum(fraction > 0 ? barSteps : 0);
    m_bar->setValue(static_cast<int>(fraction * barSteps));
}

void ProgressDialog::reject()
{
    m_stop.request_stop();
    m_cancel->setEnabled(false);
}

} // namespace gantry
