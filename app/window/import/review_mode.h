#pragma once

#include <QByteArray>
#include <QObject>

class QDockWidget;
class QMainWindow;

namespace gantry {

/// While it lasts, the window shows one panel beside the view and the timeline. One can look about, but nothing that
/// edits is within reach, since what is shown is not the stored project.
class ReviewMode : public QObject {
    Q_OBJECT

public:
    /// Takes the panel.
    ReviewMode(QMainWindow& window, const QString& title, QWidget* panel);

    /// Deletes the panel, and puts the window back as it was.
    void leave();

signals:
    /// The window is closing, and the mode must end at once so that its own layout is the one that it saves.
    void interrupted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QMainWindow* m_window;
    QByteArray m_layout;
    QDockWidget* m_dock = nullptr;
};

} // namespace gantry
