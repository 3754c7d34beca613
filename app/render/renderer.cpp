#include "app/render/renderer.h"

#include "app/render/finishing.h"
#include "app/render/gl_driver.h"
#include "app/render/instanced_drawer.h"
#include "app/render/see_through_layers.h"
#include "app/render/sifting_drawer.h"
#include "core/base/error.h"

#include <fmt/format.h>

namespace gantry {
namespace {

/// Nearer than a walker gets to a wall.
constexpr double closestMetres = 0.04;

constexpr int skyBands = 12;

struct SkyColours {
    Vec3 zenith;
    Vec3 horizon;
    Vec3 nadir;
};

constexpr SkyColours daySky{{0.50, 0.67, 0.90}, {0.83, 0.895, 0.965}, {0.975, 0.975, 0.975}};
constexpr SkyColours nightSky{{0.08, 0.11, 0.18}, {0.21, 0.25, 0.31}, {0.11, 0.12, 0.14}};

/// OpenGL's defaults for all that the renderer or a QPainter changes.
void resetState()
{
    for (const GLenum feature : {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_SCISSOR_TEST, GL_STENCIL_TEST}) {
        glDisable(feature);
    }
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
    glClearDepth(1);
    glClearColor(0, 0, 0, 0);
    glBlendFunc(GL_ONE, GL_ZERO);
    glUseProgram(0);
    glBindVertexArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    glActiveTexture(GL_TEXTURE0);
}

DrawingMethod methodForDriver(std::optional<DrawingMethod> wanted)
{
    if (const int version = epoxy_gl_version(); version < 33 || !epoxy_is_desktop_gl()) {
        throw Error({.cause = fmt::format("drawing needs OpenGL 3.3, and this graphics driver has {}{}.{}",
                                          epoxy_is_desktop_gl() ? "" : "OpenGL ES ", version / 10, version % 10)});
    }
    return wanted.value_or(isSoftwareDriver() ? DrawingMethod::Sifted : DrawingMethod::Instanced);
}

std::vector<CutPlane> withUnitNormals(std::span<const CutPlane> sections)
{
    std::vector<CutPlane> planes;
    for (const auto& [normal, offset] : sections) {
        if (const double length = glm::length(normal); length > 0 && planes.size() < mostSections) {
            planes.push_back({normal / length, offset / length});
        }
    }
    return planes;
}

/// The depths are those of the whole view, so that its tiles agree.
Frustum fittedFrustum(const ItemClusters& clusters, const Camera& camera, PixelSize view, const Tile& tile)
{
    DepthSpan depths = clusters.depthsIn(Frustum(camera, view, {.size = view}));
    if (!camera.orthographic) {
        depths.nearest = std::max(std::clamp(camera.focusMetres / 50, 1e-5, closestMetres), 0.9 * depths.nearest);
    }
    return {camera, view, tile, depths};
}

/// In clip coordinates, and a little way out, to spare the caps that are ready.
glm::dvec4 clipPlaneOf(const CutPlane& section, const Frustum& frustum)
{
    const double height = section.offset - glm::dot(section.normal, frustum.eye());
    const double spare = 1e-4 * (std::abs(height) + std::abs(frustum.depths().farthest));
    return glm::dvec4(-section.normal, height + spare) * glm::inverse(frustum.toClip());
}

/// Between pieces of one paint, the order of blending hardly shows.
bool needsLayers(std::span<const Piece> pieces)
{
    return std::ranges::any_of(pieces, [&](const Piece& piece) {
        return piece.paint.colour != pieces[0].paint.colour || piece.paint.texture.name != 0;
    });
}

struct Frame {
    const StagedScene& staged;
    const Camera& camera;
    PixelSize view;
    Tile tile;
    const Frustum& frustum;
    const Haste& haste;
    Backdrop backdrop;
    std::span<const CutPlane> clipping; ///< The sections, while some items wait to be cut by them.
    bool finished;                      ///< Whether Finishing follows.
};

} // namespace

struct Renderer::Parts {
    explicit Parts(DrawingMethod method)
    {
        if (method == DrawingMethod::Sifted) {
            drawer = std::make_unique<SiftingDrawer>();
        } else {
            drawer = std::make_unique<InstancedDrawer>();
        }
    }

    ItemClusters clusters;
    ItemShapes shapes;
    Styling styling;
    std::unique_ptr<PieceDrawer> drawer;
    GlVertexArray noVertices;
    SurfacePrograms surface{"surface.frag"};
    ShaderVariants sky{"sky.frag"};
    RenderTarget quick{{.colour = GL_RGBA8, .depth = true}};
    SeeThroughLayers layers;
    Finishing finishing;

    void drawSky(const Frame& frame);
    FrameCounts drawSurfaces(const Frame& frame, RenderTarget& target);
    FrameCounts drawTile(const Scene& scene, const Camera& camera, const RenderOptions& options, GLuint framebuffer,
                         PixelSize size, const Tile& tile, const Haste& haste);
};

void Renderer::Parts::drawSky(const Frame& frame)
{
    const bool clear = frame.backdrop == Backdrop::Transparent;
    const SkyColours colours = clear ? SkyColours{} : frame.backdrop == Backdrop::Night ? nightSky : daySky;
    const ShaderProgram& program = sky.variant("sky.vert", "");
    program.use();
    program.set("farthest", DepthTesting::farthestClipDepth());
    program.set("ahead", frame.camera.forward());
    program.set("toTop", frame.camera.up() * std::tan(frame.camera.fovRadians / 2));
    const int tileHeight = frame.tile.size.height;
    program.set("viewToTile", glm::dvec2(frame.view.height, 2 * frame.tile.top + tileHeight - frame.view.height) /
                                  static_cast<double>(tileHeight));
    program.set("zenith", colours.zenith);
    program.set("horizon", colours.horizon);
    program.set("nadir", colours.nadir);
    program.set("bands", skyBands);
    glBindVertexArray(noVertices.name());
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 2 * skyBands + 2);
}

FrameCounts Renderer::Parts::drawSurfaces(const Frame& frame, RenderTarget& target)
{
    const Frustum& frustum = frame.frustum;
    target.bind(frustum.size());
    glClear(GL_DEPTH_BUFFER_BIT);
    const FramePlan plan =
        planFrame(frame.staged, frustum, {frame.haste.errorPixels, frame.haste.smallestPixels}, *drawer);

    const SurfacePrograms::Setter setUniforms = [&](const ShaderProgram& program) {
        program.set("toClip", frustum.toClip());
        program.set("toSun", toSun);
        program.set("toViewer", -frustum.axes()[2]);
        const double edgePixels = std::clamp(frame.view.height / 1600.0, 1.0, 1.4);
        program.set("edgePixels", edgePixels);
        program.set("edgeFade", 1 / (7 * edgePixels));
        for (std::size_t plane = 0; plane < frame.clipping.size(); ++plane) {
            program.set(fmt::format("clipPlanes[{}]", plane).c_str(), clipPlaneOf(frame.clipping[plane], frustum));
        }
    };
    const auto prepare = [&](bool blended) {
        surface.prepare(std::string(frame.clipping.empty() ? "" : "#define CLIPPED\n") + (blended ? "#define BLENDED\n"
                                                                                          : frame.finished
                                                                                              ? "#define SHADOWED\n"
                                                                                              : ""),
                        setUniforms);
    };
    const auto setClipping = [&](bool on) {
        for (GLenum plane = 0; plane < frame.clipping.size(); ++plane) {
            on ? glEnable(GL_CLIP_DISTANCE0 + plane) : glDisable(GL_CLIP_DISTANCE0 + plane);
        }
    };
    prepare(false);
    setClipping(true);
    drawer->drawOpaque(surface);
    setClipping(false);
    glDepthMask(GL_FALSE);
    drawSky(frame);

    setClipping(true);
    glEnable(GL_BLEND);
    // What lies over a surface thins out the share of sunlight that its alpha records. With no finishing, alpha stays
    // 1, or a window would let the desktop through.
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO,
                        frame.finished ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
    prepare(true);
    // Ghosts all go at the farthest depth, so that however many there are, they never veil what is picked out.
    glDepthRange(0, 0);
    drawer->load(plan.ghosts, Blending::AnyOrder);
    drawer->drawLoaded(surface);
    glDepthRange(0, 1);

    drawer->load(plan.seeThrough, Blending::InOrder);
    if (frame.finished && needsLayers(plan.seeThrough)) {
        layers.draw(*drawer, frustum, target, surface, setUniforms);
        prepare(true);
    } else {
        drawer->drawLoaded(surface);
    }
    glDepthFunc(GL_LESS);
    drawer->load(plan.selected, Blending::WhereHidden);
    drawer->drawLoaded(surface);
    setClipping(false);
    return {plan.items, drawer->triangles()};
}

FrameCounts Renderer::Parts::drawTile(const Scene& scene, const Camera& camera, const RenderOptions& options,
                                      GLuint framebuffer, PixelSize size, const Tile& tile, const Haste& haste)
{
    const std::vector<CutPlane> sections = withUnitNormals(options.sections);
    const std::size_t prepared = shapes.follow(scene, sections);
    clusters.follow(scene);
    styling.follow(scene, options, haste.optionsVersion);
    if (haste.errorPixels > 0) {
        shapes.simplify();
    }
    // What has outlasted one frame's patience is not waited for again.
    const bool complete =
        shapes.workshop().awaitShapes(haste.patience && prepared == 0 ? std::chrono::milliseconds(0) : haste.patience);

    const StagedScene staged{scene, clusters, shapes, styling};
    FrameCounts counts;
    if (complete && (options.quality == RenderQuality::Full || options.backdrop == Backdrop::Transparent)) {
        const Frustum frustum = fittedFrustum(clusters, camera, size, tile);
        {
            const DepthTesting testing;
            finishing.shadows().update(staged, sections, camera, size, haste.errorPixels > 0, *drawer);
            counts = drawSurfaces({staged, camera, size, tile, frustum, haste, options.backdrop, {}, true},
                                  finishing.surfaces());
        }
        resetState();
        glBindVertexArray(noVertices.name());
        finishing.finish(camera, frustum, size, tile, tileMarginPixels, options.backdrop, framebuffer);
    } else {
        const auto scaled = [&](int pixels) { return static_cast<int>(std::ceil(pixels * haste.resolution)); };
        const PixelSize view{scaled(size.width), scaled(size.height)};
        const Tile drawn{scaled(tile.left), scaled(tile.top), {scaled(tile.size.width), scaled(tile.size.height)}};
        const Frustum frustum = fittedFrustum(clusters, camera, view, drawn);
        const std::span<const CutPlane> clipping = std::span(sections).first(complete ? 0 : sections.size());
        {
            const DepthTesting testing;
            counts =
                drawSurfaces({staged, camera, view, drawn, frustum, haste, options.backdrop, clipping, false}, quick);
        }
        resetState();
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
        glBlitFramebuffer(0, 0, drawn.size.width, drawn.size.height, 0, 0, tile.size.width, tile.size.height,
                          GL_COLOR_BUFFER_BIT, drawn.size == tile.size ? GL_NEAREST : GL_LINEAR);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, tile.size.width, tile.size.height);
    }
    counts.preparedTriangles = prepared;
    counts.complete = complete;
    return counts;
}

Renderer::Renderer(std::optional<DrawingMethod> method)
    : m_method(methodForDriver(method)), m_parts(std::make_unique<Parts>(m_method))
{
}

Renderer::~Renderer() = default;

FrameCounts Renderer::draw(const Scene& scene, const Camera& camera, const RenderOptions& options, unsigned framebuffer,
                           PixelSize size, const Haste& haste)
{
    return drawTile(scene, camera, options, framebuffer, size, {.size = size}, haste);
}

FrameCounts Renderer::drawTile(const Scene& scene, const Camera& camera, const RenderOptions& options,
                               unsigned framebuffer, PixelSize size, const Tile& tile, const Haste& haste)
{
    if (tile.size.width <= 0 || tile.size.height <= 0) {
        return {};
    }
    resetState();
    try {
        const FrameCounts counts = m_parts->drawTile(scene, camera, options, framebuffer, size, tile, haste);
        resetState();
        return counts;
    } catch (...) {
        // What was kept from earlier frames may be half brought up to date.
        m_parts = std::make_unique<Parts>(m_method);
        resetState();
        throw;
    }
}

void Renderer::awaitLevelsOfDetail()
{
    m_parts->shapes.workshop().awaitAll();
}

void Renderer::awaitDriver()
{
    glFinish();
}

} // namespace gantry
