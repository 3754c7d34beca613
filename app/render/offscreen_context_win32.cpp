#include "app/render/offscreen_context.h"

#include "core/base/error.h"

#include <windows.h>

#include <array>
#include <memory>

// Qt's off-screen surface is a hidden window that only the main thread may make, and pictures are drawn on others.

namespace gantry {
namespace {

// From the WGL_ARB_create_context extension.
using CreateContext = HGLRC(WINAPI*)(HDC, HGLRC, const int*);
constexpr int majorVersionKey = 0x2091;
constexpr int minorVersionKey = 0x2092;
constexpr int profileKey = 0x9126;
constexpr int coreProfileBit = 1;
constexpr int compatibilityProfileBit = 2;

using Window = std::unique_ptr<HWND__, decltype(&DestroyWindow)>;
using Context = std::unique_ptr<HGLRC__, decltype(&wglDeleteContext)>;

void require(bool holds, const std::string& otherwise)
{
    if (!holds) {
        throw Error({.cause = "drawing needs OpenGL 3.3, but " + otherwise +
                              ". Install the graphics card's driver, or put Mesa's opengl32.dll beside Gantry"});
    }
}

/// Never shown or drawn in: a context needs a window's pixel format, and all drawing goes to framebuffer objects.
Window hiddenWindow()
{
    const WNDCLASSW kind{.style = CS_OWNDC,
                         .lpfnWndProc = DefWindowProcW,
                         .hInstance = GetModuleHandleW(nullptr),
                         .lpszClassName = L"GantryOffscreen"};
    [[maybe_unused]] static const ATOM registered = RegisterClassW(&kind);
    // With no parent at all, it would be sent broadcasts, whose senders would wait on a thread that reads none.
    Window window(
        CreateWindowExW(0, kind.lpszClassName, L"", 0, 0, 0, 1, 1, HWND_MESSAGE, nullptr, kind.hInstance, nullptr),
        DestroyWindow);
    require(window != nullptr, "Windows gave no window to draw in");

    const PIXELFORMATDESCRIPTOR format{.nSize = sizeof(PIXELFORMATDESCRIPTOR),
                                       .nVersion = 1,
                                       .dwFlags = PFD_DRAW_TO_WINDOW | PFD_SUPPORT_OPENGL,
                                       .iPixelType = PFD_TYPE_RGBA,
                                       .cColorBits = 32};
    HDC device = GetDC(window.get());
    require(SetPixelFormat(device, ChoosePixelFormat(device, &format), &format) != FALSE,
            "the graphics driver did not start");
    return window;
}

Context modernContext(HDC device, GlProfile profile)
{
    // A driver tells its functions only to a thread that has a context, so one of the old kind comes first.
    const Context old(wglCreateContext(device), wglDeleteContext);
    require(old && wglMakeCurrent(device, old.get()) != FALSE, "the graphics driver did not start");
    const auto create =
        reinterpret_cast<CreateContext>(reinterpret_cast<void (*)()>(wglGetProcAddress("wglCreateContextAttribsARB")));
    const int profileBit = profile == GlProfile::Core ? coreProfileBit : compatibilityProfileBit;
    const std::array wanted{majorVersionKey, 3, minorVersionKey, 3, profileKey, profileBit, 0};
    Context context(create != nullptr ? create(device, nullptr, wanted.data()) : nullptr, wglDeleteContext);
    require(context != nullptr, "the graphics driver is older");
    require(wglMakeCurrent(device, context.get()) != FALSE, "the graphics driver would not draw on this thread");
    return context;
}

} // namespace

OffscreenContext::OffscreenContext(GlProfile profile)
{
    Window window = hiddenWindow();
    m_context = modernContext(GetDC(window.get()), profile).release();
    m_display = window.release();
}

OffscreenContext::~OffscreenContext()
{
    wglMakeCurrent(nullptr, nullptr);
    wglDeleteContext(static_cast<HGLRC>(m_context));
    DestroyWindow(static_cast<HWND>(m_display));
}

} // namespace gantry
