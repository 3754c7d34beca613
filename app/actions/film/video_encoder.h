#pragma once

#include "app/actions/film/video_format.h"
#include "app/exchange/staged_files.h"
#include "app/render/pixel_size.h"

#include <QImage>

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

class QProcess;

namespace gantry {

/// The program that GANTRY_FFMPEG names, else the one beside Gantry's own, else the one on the PATH. Throws, saying
/// what to install, if there is none.
QString findFfmpeg();

/// Feeds frames to the FFmpeg program from a thread of its own, so that the caller can draw the next meanwhile. Only a
/// few frames wait at a time. Unless finish() succeeds, an older file stays as it was.
class VideoEncoder {
public:
    /// Called now and then during a wait. It may throw, to give up.
    using Poll = std::function<void()>;

    /// An MP4's sides must be even. Throws if there is no FFmpeg or the file cannot be written.
    VideoEncoder(const std::filesystem::path& file, PixelSize size, double framesPerSecond);

    /// A GIF's 256 colours are chosen to suit `colourSample`. FFmpeg would otherwise hold every frame until the last.
    void start(const QImage& colourSample = {});

    // These throw, with FFmpeg's reason, once it has failed.
    void add(const QImage& frame, const Poll& poll);
    void finish(const Poll& poll);

private:
    QStringList arguments() const;
    void waitUntil(const std::function<bool()>& ready, const Poll& poll);

    // On the thread.
    void run(const std::stop_token& stop);
    std::string feed(QProcess& ffmpeg, const std::stop_token& stop);
    QImage nextFrame(const std::stop_token& stop);

    std::filesystem::path m_file;
    VideoFormat m_format;
    PixelSize m_size;
    double m_framesPerSecond;
    QString m_program;
    StagedFiles m_staged;

    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    std::deque<QImage> m_frames; ///< A null one ends the film.
    bool m_ended = false;
    std::string m_failure;

    std::jthread m_thread;
};

} // namespace gantry
