#include "app/render/renderer.h"

#include "app/render/gl_driver.h"
#include "app/render/sun_shadows.h"
#include "core/base/error.h"

#include <fmt/core.h>

namespace gantry {
namespace {

/// compose.frag reads this many.
constexpr int samplesPerPixel = 4;

/// About what a software driver draws in a twentieth of a second, and a modest graphics card in a sixtieth.
constexpr std::size_t quickSoftwareTriangles = 250'000;
constexpr std::size_t quickHardwareTriangles = 8'000'000;

/// Nearer than a walker gets to a wall.
constexpr double closestMetres = 0.04;

/// How far round a pixel things can hide the sky from it, as a share of the view's height.
constexpr double occlusionReach = 0.035;

/// MeshStore's tables take the units below this.
constexpr int firstFreeTextureUnit = 2;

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

/// What only full quality needs. A software driver's first frame does not wait for these shaders.
struct Finishing {
    SunShadows shadows;
    RenderTarget surfaces{{.colour = GL_RGBA8, .depth = true, .samples = samplesPerPixel}};
    RenderTarget shades{{.colour = GL_R32UI}};
    ShaderProgram shade{"whole_view.vert", "shade.frag"};
    ShaderProgram compose{"whole_view.vert", "compose.frag"};
};

struct Frame {
    const Scene& scene;
    const Frustum& frustum;
    const FramePlan& plan;
    PixelSize view;
    Tile tile;
};

} // namespace

struct Renderer::Parts {
    bool software = isSoftwareDriver();

    /// Without it OpenGL squeezes depths into 0.5 to 1, where a float has no more precision than a 23-bit integer.
    bool clipControl = epoxy_gl_version() >= 45 || epoxy_has_gl_extension("GL_ARB_clip_control");

    MeshStore meshes;
    GlVertexArray noVertices;
    SurfacePrograms surface{"surface.frag"};
    ShaderProgram sky{"whole_view.vert", "sky.frag"};
    RenderTarget quick{{.colour = GL_RGBA8, .depth = true}};
    std::optional<Finishing> finishing;

    void drawWholeView() const;
    void drawSky(const Frustum& frustum) const;
    void drawSurfaces(const Frame& frame);
    void copyQuick(const Frame& frame, GLuint framebuffer) const;
    void finish(const Frame& frame, GLuint framebuffer);
};

void Renderer::Parts::drawWholeView() const
{
    glBindVertexArray(noVertices.name());
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void Renderer::Parts::drawSky(const Frustum& frustum) const
{
    sky.use();
    sky.set("farthest", clipControl ? 0.0 : -1.0);
    sky.set("placeToSight", frustum.placeToSight());
    drawWholeView();
}

void Renderer::Parts::drawSurfaces(const Frame& frame)
{
    const FramePlan& plan = frame.plan;
    const Vec3& eye = frame.frustum.eye();
    if (clipControl) {
        glClipControl(GL_LOWER_LEFT, GL_ZERO_TO_ONE);
    }
    glClearDepth(0);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_GEQUAL);
    // What lies over a surface thins out the share of sunlight that its alpha records.
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);

    surface.prepare(meshes.hasTextures(), [&](const ShaderProgram& program) {
        program.set("toClip", frame.frustum.toClip(plan.nearMetres));
        program.set("toSun", toSun);
        program.set("toViewer", -frame.frustum.axes()[2]);
        program.set("edgePixels", std::clamp(frame.view.height / 1600.0, 1.0, 1.4));
    });
    for (const OpaquePieces& band : plan.opaque) {
        band.draw(meshes, frame.scene, eye, surface);
    }
    drawSky(frame.frustum);

    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    // Ghosts all go at the farthest depth, so that however many there are, they never veil what is picked out.
    glDepthRange(0, 0);
    meshes.draw(plan.ghosts, frame.scene, eye, surface);
    glDepthRange(0, 1);
    meshes.drawInOrder(plan.seeThrough, frame.scene, eye, surface);
    glDepthFunc(GL_LESS);
    meshes.draw(plan.selected, frame.scene, eye, surface);

    if (clipControl) {
        glClipControl(GL_LOWER_LEFT, GL_NEGATIVE_ONE_TO_ONE);
    }
    resetState();
}

void Renderer::Parts::copyQuick(const Frame& frame, GLuint framebuffer) const
{
    // A window would let the desktop through wherever alpha is not 1.
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
    glClearColor(0, 0, 0, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

    const auto [width, height] = frame.tile.size;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
}

void Renderer::Parts::finish(const Frame& frame, GLuint framebuffer)
{
    const Tile& tile = frame.tile;
    const double slopePerPixel = frame.frustum.slopePerPixel();
    const glm::dvec2 depthToNearness = (clipControl ? glm::dvec2(1, 0) : glm::dvec2(2, -1)) / frame.plan.nearMetres;
    const auto useWithDepths = [&](const ShaderProgram& program) {
        program.use();
        program.setTexture("depths", firstFreeTextureUnit, GL_TEXTURE_2D_MULTISAMPLE, finishing->surfaces.depth());
        program.set("depthToNearness", depthToNearness);
        program.set("lastPixel", glm::ivec2(tile.size.width - 1, tile.size.height - 1));
    };
    glm::vec2 firstSample(0.5F);
    glGetMultisamplefv(GL_SAMPLE_POSITION, 0, &firstSample.x);

    const ShaderProgram& shade = finishing->shade;
    finishing->shades.bind(tile.size);
    useWithDepths(shade);
    finishing->shadows.supply(shade, firstFreeTextureUnit + 1);
    shade.set("pixelToSlope",
              Vec3(frame.frustum.bottomLeftSlope() + glm::dvec2(firstSample) * slopePerPixel, slopePerPixel));
    shade.set("corner", glm::ivec2(tile.left, frame.view.height - tile.top - tile.size.height));
    shade.set("reachPixels", std::clamp(occlusionReach * frame.view.height, 4.0, tileMarginPixels - 4.0));
    drawWholeView();

    const ShaderProgram& compose = finishing->compose;
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    useWithDepths(compose);
    compose.setTexture("colours", firstFreeTextureUnit + 1, GL_TEXTURE_2D_MULTISAMPLE, finishing->surfaces.colour());
    compose.setTexture("shades", firstFreeTextureUnit + 2, GL_TEXTURE_2D, finishing->shades.colour());
    compose.set("sameSurface", std::max(10 * slopePerPixel, 0.004));
    drawWholeView();
}

Renderer::Renderer()
{
    if (const int version = epoxy_gl_version(); version < 33 || !epoxy_is_desktop_gl()) {
        throw Error({.cause = fmt::format("drawing needs OpenGL 3.3, and this graphics driver has {}{}.{}",
                                          epoxy_is_desktop_gl() ? "" : "OpenGL ES ", version / 10, version % 10)});
    }
    m_parts = std::make_unique<Parts>();
}

Renderer::~Renderer() = default;

FrameCounts Renderer::draw(const Scene& scene, const Camera& camera, const RenderOptions& options, unsigned framebuffer,
                           PixelSize size)
{
    return drawTile(scene, camera, options, framebuffer, size, {.size = size});
}

FrameCounts Renderer::drawTile(const Scene& scene, const Camera& camera, const RenderOptions& options,
                               unsigned framebuffer, PixelSize size, const Tile& tile)
{
    if (tile.size.width <= 0 || tile.size.height <= 0) {
        return {};
    }
    Parts& parts = *m_parts;
    resetState();
    const std::size_t uploaded = parts.meshes.follow(scene);
    if (uploaded > 0 && glGetError() == GL_OUT_OF_MEMORY) {
        m_parts = std::make_unique<Parts>();
        throw Error({.cause = "the graphics driver has too little memory for this model"});
    }

    const bool hurried = options.quality == RenderQuality::Quick;
    const std::size_t quickTriangles = parts.software ? quickSoftwareTriangles : quickHardwareTriangles;
    const Styling styling(scene, parts.meshes, options);
    const Frustum frustum(camera, size, tile);
    const FramePlan plan = planFrame(scene, parts.meshes, styling, frustum,
                                     {.closestMetres = std::clamp(camera.focusMetres / 50, 1e-5, closestMetres),
                                      .triangles = hurried ? quickTriangles : std::numeric_limits<std::size_t>::max()});
    const Frame frame{scene, frustum, plan, size, tile};

    if (hurried && parts.software) {
        parts.quick.bind(tile.size);
        parts.drawSurfaces(frame);
        parts.copyQuick(frame, framebuffer);
    } else {
        Finishing& finishing = parts.finishing ? *parts.finishing : parts.finishing.emplace();
        glEnable(GL_DEPTH_TEST);
        finishing.shadows.update(scene, parts.meshes, styling, options, camera, size);
        finishing.surfaces.bind(tile.size);
        parts.drawSurfaces(frame);
        parts.finish(frame, framebuffer);
    }
    resetState();
    return {plan.items, plan.triangles, uploaded};
}

} // namespace gantry
