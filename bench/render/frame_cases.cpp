#include "bench/render/frame_cases.h"

#include "app/render/frame_pacer.h"
#include "app/render/offscreen_context.h"
#include "app/render/render_target.h"
#include "app/render/renderer.h"
#include "bench/render/scene_graph.h"
#include "bench/scenes.h"

#include <numbers>
#include <numeric>

namespace gantry {
namespace {

constexpr PixelSize frameSize{1280, 720};
constexpr std::size_t largeObjects = 50'000;

/// Of 255, in any channel.
constexpr int visibleDifference = 16;
constexpr double mostDifferingShare = 0.01;

/// Every view shows more of the plant than this, so a peer that shows less has not drawn it.
constexpr double leastPlantShare = 0.1;

struct Path {
    std::string_view name;
    std::vector<Camera> cameras;
};

/// Once round the whole site with all of it in view, and then from the air down to a walker's height at the reactor.
std::vector<Path> pathsThrough(const Scene& scene, int frames)
{
    Path orbit{"orbit"};
    Path approach{"approach"};
    for (int frame = 0; frame < frames; ++frame) {
        Camera camera;
        camera.yawRadians += 2 * std::numbers::pi * frame / frames;
        orbit.cameras.push_back(fitted(camera, scene, frameSize.aspect()));

        const double left = std::pow(1 - frame / (frames - 1.0), 2);
        approach.cameras.push_back(lookingAt(glm::mix(Vec3(-42, -48, 1.7), Vec3(-300, -380, 220), left), {0, 0, 12}));
    }
    return {orbit, approach};
}

std::size_t standingIn(const Scene& scene)
{
    std::size_t count = 0;
    for (std::size_t item = 0; item < scene.items().size(); ++item) {
        count += scene.isPresent(item) ? 1 : 0;
    }
    return count;
}

using Pixels = std::vector<std::uint8_t>;

Pixels readFrame()
{
    Pixels pixels(std::size_t(4) * frameSize.width * frameSize.height);
    glReadPixels(0, 0, frameSize.width, frameSize.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
    return pixels;
}

double differingShare(const Pixels& a, const Pixels& b)
{
    std::size_t differing = 0;
    for (std::size_t at = 0; at < a.size(); at += 4) {
        const int most =
            std::max({std::abs(a[at] - b[at]), std::abs(a[at + 1] - b[at + 1]), std::abs(a[at + 2] - b[at + 2])});
        differing += most > visibleDifference ? 1 : 0;
    }
    return 4.0 * static_cast<double>(differing) / static_cast<double>(a.size());
}

/// The mean over the path of each frame's least time by the clock, once the driver has finished it.
double millisecondsPerFrame(const Path& path, int rounds, const std::function<void(const Camera&)>& draw)
{
    std::vector<double> least(path.cameras.size(), std::numeric_limits<double>::infinity());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t frame = 0; frame < least.size(); ++frame) {
            least[frame] = std::min(least[frame], clockSecondsFor([&] {
                                        draw(path.cameras[frame]);
                                        glFinish();
                                    }));
        }
    }
    return 1000 * std::accumulate(least.begin(), least.end(), 0.0) / static_cast<double>(least.size());
}

/// As the window draws while the camera moves, before it has given up anything to hold the frame rate. Each frame is
/// checked against one of every triangle, with no level of detail and no culling of hidden or small things.
void measureGantry(const Scene& scene, std::span<const Path> paths, int rounds, std::span<CaseResult> results)
{
    const OffscreenContext context;
    RenderTarget target({.colour = GL_RGBA8});
    target.bind(frameSize);
    const RenderOptions options{.quality = RenderQuality::Quick};
    Renderer renderer;
    Haste haste = FramePacer(renderer.method() == DrawingMethod::Instanced).moving();
    haste.patience.reset();
    const auto draw = [&](const Camera& camera) {
        return renderer.draw(scene, camera, options, target.framebuffer(), frameSize, haste);
    };
    draw(paths[0].cameras[0]);
    renderer.awaitLevelsOfDetail();

    Renderer reference(DrawingMethod::Instanced);
    for (std::size_t index = 0; index < paths.size(); ++index) {
        CaseResult& result = results[index];
        result.gantry = millisecondsPerFrame(paths[index], rounds, draw);
        double worstShare = 0;
        std::size_t drawn = 0;
        std::size_t inView = 0;
        for (const Camera& camera : paths[index].cameras) {
            drawn += draw(camera).triangles;
            const Pixels hasty = readFrame();
            inView += reference.draw(scene, camera, options, target.framebuffer(), frameSize).triangles;
            worstShare = std::max(worstShare, differingShare(hasty, readFrame()));
        }
        const auto frames = static_cast<double>(paths[index].cameras.size());
        result.agree = worstShare < mostDifferingShare && drawn > 0;
        result.details = {{"worst_frame_differing_percent", 100 * worstShare},
                          {"triangles_in_view", static_cast<double>(inView) / frames},
                          {"triangles_drawn", static_cast<double>(drawn) / frames}};
    }
}

/// Its quicker setting counts, for each path.
void measurePeer(const Scene& scene, std::span<const Path> paths, int rounds, std::span<CaseResult> results)
{
    using enum SceneGraph::Optimising;
    for (const SceneGraph::Optimising optimising : {Usual, Flattened}) {
        const OffscreenContext context(GlProfile::Compatibility);
        RenderTarget target({.colour = GL_RGBA8, .depth = true});
        target.bind(frameSize);
        SceneGraph graph(scene, optimising, frameSize, target.framebuffer());
        graph.draw(lookingAt({0, 0, 1000}, {0, 0, 2000}));
        const Pixels blank = readFrame();
        graph.draw(paths[0].cameras[0]);
        for (std::size_t index = 0; index < paths.size(); ++index) {
            CaseResult& result = results[index];
            const double taken = millisecondsPerFrame(paths[index], rounds, [&](const Camera& at) { graph.draw(at); });
            result.peer = optimising == Usual ? taken : std::min(result.peer, taken);
            result.agree = result.agree && differingShare(readFrame(), blank) > leastPlantShare;
            result.details.push_back({optimising == Usual ? "peer_default_ms" : "peer_flattened_ms", taken});
        }
    }
}

} // namespace

void runFrameCases(const SuiteRun& run)
{
    std::optional<Project> demo;
    for (const std::string kind : {"frame-demo", "frame-large"}) {
        const auto nameOf = [&](std::string_view path) { return kind + "/" + std::string(path); };
        const auto isWanted = [&](std::string_view path) { return nameOf(path).find(run.only) != std::string::npos; };
        if (!isWanted("orbit") && !isWanted("approach")) {
            continue;
        }
        if (!demo) {
            demo = demoProject();
        }
        const bool large = kind == "frame-large";
        const std::size_t objects = standingIn(Scene(*demo));
        const Scene scene(large ? tiled(*demo, (largeObjects + objects - 1) / objects) : *demo);
        std::vector<Path> paths = pathsThrough(scene, run.quick ? 3 : 12);
        std::erase_if(paths, [&](const Path& path) { return !isWanted(path.name); });

        std::vector<CaseResult> results(paths.size(), {.unit = "ms/frame", .peerName = "OpenSceneGraph"});
        const int rounds = large ? (run.quick ? 2 : 3) : 5;
        measureGantry(scene, paths, rounds, results);
        measurePeer(scene, paths, rounds, results);
        for (std::size_t index = 0; index < paths.size(); ++index) {
            results[index].details.push_back({"objects", static_cast<double>(standingIn(scene))});
            run.report({nameOf(paths[index].name), results[index]});
        }
    }
}

} // namespace gantry
