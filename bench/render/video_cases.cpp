#include "bench/render/video_cases.h"

#include "app/actions/export_video.h"
#include "app/actions/film/studio.h"
#include "app/actions/film/video_encoder.h"
#include "app/exchange/input_file.h"
#include "bench/scenes.h"

#define EGL_NO_X11
#include <epoxy/egl.h>

namespace gantry {
namespace {

/// The software driver would take every core. While this lives it leaves one, as a graphics card leaves them all.
class FreeCore {
public:
    FreeCore() : m_before(qgetenv(variable))
    {
        // With 0, it draws on the thread that calls it.
        const unsigned cores = std::thread::hardware_concurrency();
        restartDriver(QByteArray::number(cores > 2 ? cores - 1 : 0));
    }
    FreeCore(const FreeCore&) = delete;
    FreeCore& operator=(const FreeCore&) = delete;
    ~FreeCore() { restartDriver(m_before); }

private:
    static constexpr const char* variable = "LP_NUM_THREADS";

    static void restartDriver(const QByteArray& threads)
    {
        threads.isEmpty() ? qunsetenv(variable) : qputenv(variable, threads);
        eglTerminate(eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr));
    }

    QByteArray m_before;
};

} // namespace

void runVideoCases(const SuiteRun& run)
{
    const std::string name = "video/demo";
    if (name.find(run.only) == std::string::npos) {
        return;
    }
    const Project project = demoProject();
    FilmPlan plan = usualFilm(VideoFormat::Mp4);
    plan.shot.size = run.quick ? PixelSize{480, 270} : PixelSize{960, 540};
    plan.seconds = run.quick ? 0.8 : 2;
    plan.orbitDegrees = 45;

    const FreeCore freeCore;
    std::vector<QImage> frames;
    const auto draw = [&](int most) {
        Studio studio(project);
        Film film(studio, plan);
        frames.clear();
        for (int frame = 0; frame < std::min(most, film.frameCount()); ++frame) {
            frames.push_back(film.draw(frame));
        }
    };
    // The driver's first start loads its compiler.
    draw(1);
    const double drawing = clockSecondsFor([&] { draw(frameCountOf(plan)); });
    const double encoding = clockSecondsFor([&] {
        VideoEncoder encoder(run.folder / "alone.mp4", plan.shot.size, plan.framesPerSecond);
        encoder.start();
        for (const QImage& frame : frames) {
            encoder.add(frame, [] {});
        }
        encoder.finish([] {});
    });
    const double both = clockSecondsFor([&] { exportVideo(project, run.folder / "both.mp4", plan); });

    constexpr std::uint64_t mostMegabytes = 100;
    run.report(
        {name,
         {.unit = "s",
          .gantry = both,
          .peer = std::max(drawing, encoding),
          .peerName = drawing > encoding ? "drawing alone" : "encoding alone",
          .agree = readFileWhole(run.folder / "both.mp4", mostMegabytes) ==
                   readFileWhole(run.folder / "alone.mp4", mostMegabytes),
          .details = {
              {"frames", static_cast<double>(frames.size())}, {"drawing_s", drawing}, {"encoding_s", encoding}}}});
}

} // namespace gantry
