pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
find_package(hwy REQUIRED)
find_package(meshoptimizer REQUIRED)
if(WIN32)
  set(systemGl opengl32 glu32)
  set(otherContext offscreen_context_egl.cpp)
else()
  pkg_check_modules(glu REQUIRED IMPORTED_TARGET glu)
  set(systemGl PkgConfig::glu)
  set(otherContext offscreen_context_win32.cpp)
endif()

gantry_library(render USES scene PUBLIC Qt6::Gui
  PRIVATE PkgConfig::epoxy ${systemGl} hwy::hwy meshoptimizer::meshoptimizer Threads::Threads
  EXCLUDE ${otherContext}
  PRECOMPILE core/scene/scene.h fmt/format.h)

# These two take most of the time that a frame spends outside a software driver.
set_source_files_properties(sample_cover.cpp visibility_buffer.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS
  "$<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O3;-fno-math-errno;-fno-trapping-math>;$<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>")

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(gantry_render shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})
