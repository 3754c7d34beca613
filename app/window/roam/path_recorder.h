#pragma once

#include "app/window/shell/shell.h"
#include "app/window/viewport/navigator.h"

#include <QElapsedTimer>

namespace gantry {

/// Notes what the walker sees and the date, and saves that as a camera path.
class PathRecorder : public QObject {
    Q_OBJECT

public:
    PathRecorder(const Shell& shell, const Navigator& navigator);

    bool isOn() const { return m_document != nullptr; }
    double seconds() const { return m_keys.empty() ? 0 : m_keys.back().seconds; }

    void start();

    /// Saves it under the next free name, in the project where it began.
    void stop();

signals:
    /// And once a second while it is on.
    void changed();

private:
    void note();

    Shell m_shell;
    const Navigator& m_navigator;
    std::shared_ptr<Document> m_document;
    std::vector<CameraKey> m_keys;
    QTimer m_tick;
    QElapsedTimer m_clock;
};

} // namespace gantry
