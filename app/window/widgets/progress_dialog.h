#pragma once

#include "core/base/time_left.h"

#include <QDialog>
#include <QElapsedTimer>

#include <stop_token>

class QLabel;
class QProgressBar;
class QPushButton;

namespace gantry {

/// Unlike QProgressDialog, it runs no event loop of its own, and stays up after Cancel until the job has stopped.
class ProgressDialog : public QDialog {
    Q_OBJECT

public:
    ProgressDialog(const QString& title, std::stop_source stop, QWidget& parent);

    void setProgress(const QString& step, double fraction);
    void reject() override;

private:
    static QString timeLeftText(std::chrono::seconds left);

    std::stop_source m_stop;
    QLabel* m_step;
    QProgressBar* m_bar;
    QLabel* m_left;
    QPushButton* m_cancel;
    QElapsedTimer m_clock;
    TimeLeft m_timeLeft;
};

} // namespace gantry
