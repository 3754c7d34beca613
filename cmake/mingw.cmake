# Cross-compiles for 64-bit Windows with Debian's MinGW-w64, and runs what it builds under Wine.

set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CROSSCOMPILING_EMULATOR wine)

# The compiler's own DLLs lie where Wine does not look.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)

# Libraries come from CMAKE_PREFIX_PATH alone: those of this system are for Linux.
set(CMAKE_FIND_ROOT_PATH ${CMAKE_PREFIX_PATH})
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
