#include "app/platform/process.h"

#include "core/base/error.h"
#include "core/base/path_text.h"

#include <windows.h>

#include <fcntl.h>
#include <io.h>
#include <tlhelp32.h>

#include <cstdio>
#include <cstdlib>
#include <system_error>

namespace gantry {
namespace {

DWORD parentProcessId()
{
    HANDLE processes = CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    PROCESSENTRY32W entry{.dwSize = sizeof(PROCESSENTRY32W)};
    BOOL found = Process32FirstW(processes, &entry);
    while (found != FALSE && entry.th32ProcessID != GetCurrentProcessId()) {
        found = Process32NextW(processes, &entry);
    }
    CloseHandle(processes);
    return found != FALSE ? entry.th32ParentProcessID : 0;
}

void CALLBACK endThisProcess(void* /*context*/, BOOLEAN /*timedOut*/)
{
    TerminateProcess(GetCurrentProcess(), EXIT_FAILURE);
}

void endWithParent()
{
    if (HANDLE parent = OpenProcess(SYNCHRONIZE, FALSE, parentProcessId())) {
        HANDLE wait = nullptr;
        RegisterWaitForSingleObject(&wait, parent, endThisProcess, nullptr, INFINITE, WT_EXECUTEONLYONCE);
    }
}

void limitMemory(std::uint64_t bytes)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_PROCESS_MEMORY;
    limits.ProcessMemoryLimit = bytes;
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    AssignProcessToJobObject(job, GetCurrentProcess());
}

/// A program gets one line and splits it itself. A backslash escapes only in a run of them that ends at a quote.
std::wstring quotedArgument(const std::wstring& argument)
{
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t character : argument) {
        if (character == L'"') {
            text.append(backslashes + 1, L'\\');
        }
        backslashes = character == L'\\' ? backslashes + 1 : 0;
        text += character;
    }
    return text.append(backslashes, L'\\') + L'"';
}

} // namespace

std::filesystem::path siblingProgram(std::string_view name)
{
    std::wstring self(UNICODE_STRING_MAX_CHARS, L'\0');
    self.resize(GetModuleFileNameW(nullptr, self.data(), static_cast<DWORD>(self.size())));
    return std::filesystem::path(self).replace_filename(pathFrom(name)).concat(".exe");
}

void confineThisProcess(std::uint64_t memoryBytes)
{
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    _setmode(_fileno(stdout), _O_BINARY);
    endWithParent();
    limitMemory(memoryBytes);
}

void surviveFileSizeLimit()
{
    // A write past a quota already fails like any other.
}

void replaceProcess(const std::filesystem::path& program, std::vector<std::string> arguments)
{
    std::wstring line = quotedArgument(program.native());
    for (const std::string& argument : arguments) {
        line += L' ' + quotedArgument(pathFrom(argument).native());
    }
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW)};
    PROCESS_INFORMATION child{};
    if (CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup, &child) ==
        FALSE) {
        const std::string cause = std::system_category().message(static_cast<int>(GetLastError()));
        throw Error({.file = pathText(program), .cause = "cannot be started: " + cause});
    }
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = EXIT_FAILURE;
    GetExitCodeProcess(child.hProcess, &status);
    std::exit(static_cast<int>(status));
}

} // namespace gantry
