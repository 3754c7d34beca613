#include "app/platform/process.h"
#include "app/platform/terminal.h"
#include "app/render/offscreen_context.h"
#include "core/base/path_text.h"

#include <gtest/gtest.h>

#include <windows.h>

#include <GL/gl.h>

#include <array>
#include <cstdio>
#include <thread>

namespace gantry {
namespace {

TEST(WindowsProgram, TakesUtf8AsItsCodePage)
{
    EXPECT_EQ(GetACP(), UINT{CP_UTF8});
}

TEST(WindowsProgram, CarriesTheIcon)
{
    EXPECT_NE(LoadImageW(GetModuleHandleW(nullptr), L"IDI_ICON1", IMAGE_ICON, 32, 32, 0), nullptr);
}

TEST(WindowsProgram, CarriesTheVersion)
{
    const std::filesystem::path program = siblingProgram("platform_probe");
    std::vector<char> block(GetFileVersionInfoSizeW(program.c_str(), nullptr));
    ASSERT_TRUE(GetFileVersionInfoW(program.c_str(), 0, static_cast<DWORD>(block.size()), block.data()));
    void* version = nullptr;
    UINT length = 0;
    ASSERT_TRUE(VerQueryValueW(block.data(), LR"(\StringFileInfo\040904b0\ProductVersion)", &version, &length));

    EXPECT_EQ(pathText(static_cast<const wchar_t*>(version)), GANTRY_VERSION);
}

TEST(WindowsConsole, ShowsUtf8AsTheLettersMeant)
{
    FreeConsole();
    ASSERT_TRUE(AllocConsole());
    HANDLE screen =
        CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr);
    SetStdHandle(STD_ERROR_HANDLE, screen);

    prepareStandardStreams();
    const std::string word = "Плита";
    DWORD count = 0;
    ASSERT_TRUE(WriteFile(screen, word.data(), static_cast<DWORD>(word.size()), &count, nullptr));

    std::wstring shown(5, L' ');
    ASSERT_TRUE(ReadConsoleOutputCharacterW(screen, shown.data(), 5, {0, 0}, &count));
    EXPECT_EQ(pathText(shown), word);
    EXPECT_TRUE(standardErrorIsTerminal());
}

/// Starts a confined child that would linger, and ends as soon as that has said so on the pipe.
[[noreturn]] void abandonAChild()
{
    std::array<HANDLE, 2> pipe{};
    SECURITY_ATTRIBUTES inherited{.nLength = sizeof(SECURITY_ATTRIBUTES), .bInheritHandle = TRUE};
    CreatePipe(&pipe[0], &pipe[1], &inherited, 0);
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW), .dwFlags = STARTF_USESTDHANDLES, .hStdOutput = pipe[1]};
    PROCESS_INFORMATION child{};
    std::wstring line = L"platform_probe linger";
    CreateProcessW(siblingProgram("platform_probe").c_str(), line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                   &startup, &child);
    CloseHandle(pipe[1]);
    char first = 0;
    DWORD count = 0;
    ReadFile(pipe[0], &first, 1, &count, nullptr);
    std::_Exit(count == 1 ? static_cast<int>(child.dwProcessId) : 0);
}

TEST(ConfinedProcess, EndsWithItsParent)
{
    DWORD childId = 0;
    const auto noteChild = [&](int status) { return (childId = static_cast<DWORD>(status)) != 0; };
    ASSERT_EXIT(abandonAChild(), noteChild, "");

    HANDLE child = OpenProcess(SYNCHRONIZE, FALSE, childId);
    EXPECT_TRUE(child == nullptr || WaitForSingleObject(child, 10'000) == WAIT_OBJECT_0);
}

template <typename Function>
Function* glFunction(const char* name)
{
    return reinterpret_cast<Function*>(reinterpret_cast<void (*)()>(wglGetProcAddress(name)));
}

/// Clears a framebuffer object to magenta, and reads a pixel back.
std::array<GLubyte, 4> pixelDrawnOffscreen()
{
    constexpr GLenum framebufferTarget = 0x8D40;
    constexpr GLenum firstColour = 0x8CE0;
    const OffscreenContext context;
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 64, 64, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    GLuint framebuffer = 0;
    glFunction<void(GLsizei, GLuint*)>("glGenFramebuffers")(1, &framebuffer);
    glFunction<void(GLenum, GLuint)>("glBindFramebuffer")(framebufferTarget, framebuffer);
    glFunction<void(GLenum, GLenum, GLuint, GLint)>("glFramebufferTexture")(framebufferTarget, firstColour, texture, 0);
    glClearColor(1, 0, 1, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    std::array<GLubyte, 4> pixel{};
    glReadPixels(40, 40, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel.data());
    return pixel;
}

TEST(OffscreenContext, DrawsOnAnyThreadAndAgainAfterwards)
{
    const std::array<GLubyte, 4> magenta{255, 0, 255, 255};
    std::thread([&] { EXPECT_EQ(pixelDrawnOffscreen(), magenta); }).join();
    EXPECT_EQ(pixelDrawnOffscreen(), magenta);
}

} // namespace
} // namespace gantry
