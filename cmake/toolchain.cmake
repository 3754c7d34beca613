# Compiler settings shared by every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # Otherwise it caches nothing that uses a precompiled header.
    set(withPrecompiled CCACHE_SLOPPINESS=pch_defines,time_macros)
  endif()
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1
    ${withPrecompiled} ${CCACHE_PROGRAM})
endif()

if(WIN32)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)
endif()
if(MINGW)
  # g++ spills AVX registers with aligned moves, but cannot align a Windows stack for them (GCC bug 54412).
  add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()
if(MSVC)
  # /fp:precise fuses no multiply and add, from Visual Studio 2022 on.
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:/utf-8;/bigobj;/permissive-;/Zc:preprocessor;/Zc:__cplusplus;/fp:precise>")
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS _USE_MATH_DEFINES)
  # As much stack as Linux gives a thread, where Windows would give 1 MB. Parsers recurse as deep as a file nests.
  add_link_options(/STACK:8388608)
else()
  # Fused multiply-add would make results depend on the processor, and would open cracks between triangles.
  add_compile_options(-ffp-contract=off -fno-semantic-interposition)
  # Designated initialisers leave members at their defaults on purpose.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
  # g++ 12 reports these inside std::string and std::variant (GCC bugs 105329 and 80635).
  add_compile_options("$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>")
  # Clang 19 and later report this inside the std::stable_sort of g++ 12's library.
  add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
  # -O3 doubles the build time, and pays only in the collision kernels, which ask for it themselves.
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
set(CMAKE_COMPILE_WARNING_AS_ERROR ${GANTRY_WERROR})

# For a folder of tests or of front-end code, where build time counts for more than the last of the speed.
macro(gantry_optimise_lightly)
  if(NOT MSVC)
    string(REPLACE "-O2" "-O1" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
  endif()
endmacro()
