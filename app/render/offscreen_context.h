#pragma once

namespace gantry {

enum class GlProfile { Core, Compatibility };

/// An OpenGL 3.3 context that needs no display, current on the thread that made it for as long as it lives.
/// Each platform has a file of its own for it.
class OffscreenContext {
public:
    /// Throws, saying what to install, if there is no such driver.
    explicit OffscreenContext(GlProfile profile = GlProfile::Core);
    OffscreenContext(const OffscreenContext&) = delete;
    OffscreenContext& operator=(const OffscreenContext&) = delete;
    ~OffscreenContext();

private:
    void* m_display = nullptr;
    void* m_context = nullptr;
};

} // namespace gantry
