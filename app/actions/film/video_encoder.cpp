#include "app/actions/film/video_encoder.h"

#include "core/base/error.h"
#include "core/base/path_text.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

namespace gantry {
namespace {

constexpr std::size_t mostWaitingFrames = 3;
constexpr int pollMilliseconds = 100;
constexpr const char* colourSampleName = "colours.png";

/// FFmpeg's first line is the cause, and those after it are consequences.
std::string reasonFor(QProcess& ffmpeg)
{
    QString reason = QString::fromUtf8(ffmpeg.readAllStandardError()).trimmed().section('\n', 0, 0).left(300);
    reason.remove(QRegularExpression(R"(^\[.* @ \w+\] |^av_\w+\(\): |\r$)"));
    if (!reason.isEmpty()) {
        return "FFmpeg could not make it: " + reason.toStdString();
    }
    return ffmpeg.exitStatus() == QProcess::CrashExit
               ? "FFmpeg was stopped before it had finished; memory may have run out"
               : "FFmpeg ended early, with status " + std::to_string(ffmpeg.exitCode());
}

} // namespace

QString findFfmpeg()
{
    if (const QString named = qEnvironmentVariable("GANTRY_FFMPEG"); !named.isEmpty()) {
        const QString found = QStandardPaths::findExecutable(QFileInfo(named).absoluteFilePath());
        if (found.isEmpty()) {
            throw Error({.cause = "video needs the FFmpeg program, and GANTRY_FFMPEG names '" + named.toStdString() +
                                  "', which is no program"});
        }
        return found;
    }
    for (const QStringList& folders : {QStringList(QCoreApplication::applicationDirPath()), QStringList()}) {
        if (QString found = QStandardPaths::findExecutable("ffmpeg", folders); !found.isEmpty()) {
            return found;
        }
    }
    throw Error({.cause = "video needs the FFmpeg program, which is not on the PATH. Install it (on Debian and Ubuntu, "
                          "the package ffmpeg), or set GANTRY_FFMPEG to where it is"});
}

VideoEncoder::VideoEncoder(const std::filesystem::path& file, PixelSize size, double framesPerSecond)
    : m_file(file), m_format(videoFormatOf(file)), m_size(size), m_framesPerSecond(framesPerSecond),
      m_program(findFfmpeg()), m_staged({file})
{
}

/// FFmpeg runs in the staging folder, so no name of the user's reaches it, to be read as an option or a protocol.
QStringList VideoEncoder::arguments() const
{
    // Without -xerror, a full disk at the very end is reported and the exit status is still 0.
    QString line = QString("-nostdin -xerror -loglevel error -f rawvideo -pixel_format rgb0 -video_size %1x%2 "
                           "-framerate %3 -i pipe:0 ")
                       .arg(m_size.width)
                       .arg(m_size.height)
                       .arg(m_framesPerSecond, 0, 'g', 10);
    if (m_format == VideoFormat::Mp4) {
        // Left alone, FFmpeg converts by the matrix for old television and says nothing, so players shift the colours.
        line += "-vf scale=out_color_matrix=bt709:out_range=tv:flags=bicubic+accurate_rnd,format=yuv420p "
                "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv "
                "-c:v libx264 -preset faster -crf 20 -profile:v high -movflags +faststart -f mp4";
    } else {
        // An ordered dither stays put from frame to frame, so what does not move costs no bytes.
        line += QString("-i %1 -filter_complex [1]palettegen[colours];[0][colours]paletteuse=dither=bayer:"
                        "bayer_scale=5:diff_mode=rectangle -loop 0 -f gif")
                    .arg(colourSampleName);
    }
    return line.split(' ') << QFileInfo(m_staged.pathOf(0)).fileName();
}

void VideoEncoder::start(const QImage& colourSample)
{
    if (m_format == VideoFormat::Gif && !colourSample.save(m_staged.folder() + '/' + colourSampleName)) {
        throw Error({.file = pathText(m_file), .cause = "cannot be written: the disk is full"});
    }
    m_thread = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void VideoEncoder::waitUntil(const std::function<bool()>& ready, const Poll& poll)
{
    for (bool isReady = false; !isReady;) {
        std::unique_lock lock(m_mutex);
        isReady =
            m_changed.wait_for(lock, std::chrono::milliseconds(pollMilliseconds), [&] { return m_ended || ready(); });
        const std::string failure = m_failure;
        lock.unlock();
        // First, since Ctrl-C stops FFmpeg too, and that is no failure of its own.
        poll();
        if (!failure.empty()) {
            throw Error({.file = pathText(m_file), .cause = failure});
        }
    }
}

void VideoEncoder::add(const QImage& frame, const Poll& poll)
{
    waitUntil([this] { return m_frames.size() < mostWaitingFrames; }, poll);
    const std::scoped_lock lock(m_mutex);
    m_frames.push_back(frame);
    m_changed.notify_all();
}

void VideoEncoder::finish(const Poll& poll)
{
    add({}, poll);
    waitUntil([] { return false; }, poll);
    m_staged.commit();
}

QImage VideoEncoder::nextFrame(const std::stop_token& stop)
{
    std::unique_lock lock(m_mutex);
    if (!m_changed.wait(lock, stop, [this] { return !m_frames.empty(); })) {
        return {};
    }
    QImage frame = std::move(m_frames.front());
    m_frames.pop_front();
    m_changed.notify_all();
    return frame;
}

/// Returns why it failed, if it did.
std::string VideoEncoder::feed(QProcess& ffmpeg, const std::stop_token& stop)
{
    ffmpeg.setWorkingDirectory(m_staged.folder());
    ffmpeg.setStandardOutputFile(QProcess::nullDevice());
    ffmpeg.start(m_program, arguments());
    if (!ffmpeg.waitForStarted()) {
        return "FFmpeg did not start: " + ffmpeg.errorString().toStdString();
    }
    const auto goesOn = [&] { return ffmpeg.state() == QProcess::Running && !stop.stop_requested(); };
    bool tookAll = false;
    while (goesOn() && !tookAll) {
        const QImage frame = nextFrame(stop).convertToFormat(QImage::Format_RGBX8888);
        tookAll = frame.isNull();
        if (tookAll) {
            ffmpeg.closeWriteChannel();
        } else {
            ffmpeg.write(reinterpret_cast<const char*>(frame.constBits()), frame.sizeInBytes());
        }
        while (goesOn() && ffmpeg.bytesToWrite() > 0) {
            ffmpeg.waitForBytesWritten(pollMilliseconds);
        }
    }
    while (goesOn()) {
        ffmpeg.waitForFinished(pollMilliseconds);
    }
    const bool succeeded = tookAll && ffmpeg.exitStatus() == QProcess::NormalExit && ffmpeg.exitCode() == 0 &&
                           QFileInfo(m_staged.pathOf(0)).size() > 0;
    return succeeded ? std::string() : reasonFor(ffmpeg);
}

void VideoEncoder::run(const std::stop_token& stop)
{
    QProcess ffmpeg;
    std::string failure;
    try {
        failure = feed(ffmpeg, stop);
    } catch (const std::bad_alloc&) {
        failure = "there is not enough memory";
    }
    ffmpeg.kill();
    ffmpeg.waitForFinished();
    const std::scoped_lock lock(m_mutex);
    m_failure = std::move(failure);
    m_ended = true;
    m_changed.notify_all();
}

} // namespace gantry
