pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(glu REQUIRED IMPORTED_TARGET glu)
find_package(hwy REQUIRED)
find_package(meshoptimizer REQUIRED)

gantry_library(render USES scene PUBLIC Qt6::Gui
  PRIVATE PkgConfig::epoxy PkgConfig::glu hwy::hwy meshoptimizer::meshoptimizer Threads::Threads
  PRECOMPILE core/scene/scene.h fmt/format.h)

# These two take most of the time that a frame spends outside a software driver.
set_source_files_properties(sample_cover.cpp visibility_buffer.cpp PROPERTIES
  SKIP_PRECOMPILE_HEADERS ON COMPILE_OPTIONS
  "$<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O3;-fno-math-errno;-fno-trapping-math>;$<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>")

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(gantry_render shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})
