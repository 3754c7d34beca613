pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(glu REQUIRED IMPORTED_TARGET glu)
find_package(meshoptimizer REQUIRED)

gantry_library(render USES scene PUBLIC Qt6::Gui
  PRIVATE PkgConfig::epoxy PkgConfig::glu meshoptimizer::meshoptimizer Threads::Threads
  PRECOMPILE core/scene/scene.h fmt/core.h)

# Its loops over samples must be vectorised.
set_source_files_properties(visibility_buffer.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS
  "$<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O3;-fno-math-errno;-fno-trapping-math>")

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(gantry_render shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})
