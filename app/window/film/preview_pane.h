#pragma once

#include "app/render/pixel_size.h"
#include "core/base/progress.h"
#include "core/project/project.h"

#include <QImage>
#include <QWidget>

#include <condition_variable>
#include <mutex>
#include <thread>

namespace gantry {

class Studio;

/// Shows what an export will look like. It draws on a thread of its own, which keeps the model in the graphics driver
/// from one request to the next, and skips requests that a newer one has overtaken.
class PreviewPane : public QWidget {
    Q_OBJECT

public:
    /// Runs on that thread, so it must touch no widget. The picture is to fit `box`.
    using Drawing = std::function<QImage(Studio& studio, PixelSize box, const Progress& progress)>;

    explicit PreviewPane(Project project);

    void request(Drawing drawing);

    /// Null while a request is waiting, and after a failure.
    QImage settledImage() const { return m_shown == m_requested ? m_image : QImage(); }

signals:
    /// The latest request is done.
    void settled();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void work(const Project& project, const std::stop_token& stop);

    QImage m_image;
    QString m_message;
    int m_shown = 0;

    std::mutex m_mutex;
    std::condition_variable_any m_asked;
    Drawing m_drawing;
    PixelSize m_box;
    int m_requested = 0;

    std::jthread m_thread;
};

} // namespace gantry
