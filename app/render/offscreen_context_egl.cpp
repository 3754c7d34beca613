#include "app/render/offscreen_context.h"

#include "core/base/error.h"

#define EGL_NO_X11
#include <epoxy/egl.h>

#include <array>

namespace gantry {
namespace {

[[noreturn]] void throwNoOpenGl(const std::string& reason)
{
    throw Error({.cause = "drawing needs OpenGL 3.3, but " + reason +
                          ". On Debian and Ubuntu, the packages libegl-mesa0 and libgl1-mesa-dri provide it"});
}

/// Never terminated, since every context of the process shares it.
EGLDisplay surfacelessDisplay()
{
    // libepoxy ends the process on a call that no driver provides, so ask first.
    if (!epoxy_has_egl() || !epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
        throwNoOpenGl("no EGL driver here works without a display");
    }
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, EGL_DEFAULT_DISPLAY, nullptr);
    if (display == EGL_NO_DISPLAY || eglInitialize(display, nullptr, nullptr) == EGL_FALSE) {
        throwNoOpenGl("the graphics driver did not start");
    }
    return display;
}

} // namespace

OffscreenContext::OffscreenContext(GlProfile profile) : m_display(surfacelessDisplay())
{
    const EGLint profileBit =
        profile == GlProfile::Core ? EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT : EGL_CONTEXT_OPENGL_COMPATIBILITY_PROFILE_BIT;
    const std::array<EGLint, 7> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                       3,
                                       EGL_CONTEXT_MINOR_VERSION,
                                       3,
                                       EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                       profileBit,
                                       EGL_NONE};
    eglBindAPI(EGL_OPENGL_API);
    m_context = eglCreateContext(m_display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
    if (m_context == EGL_NO_CONTEXT) {
        throwNoOpenGl("the graphics driver is older");
    }
    if (eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, m_context) == EGL_FALSE) {
        eglDestroyContext(m_display, m_context);
        throwNoOpenGl("the graphics driver would not draw on this thread");
    }
}

OffscreenContext::~OffscreenContext()
{
    eglMakeCurrent(m_display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(m_display, m_context);
    eglReleaseThread();
}

} // namespace gantry
