pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(glu REQUIRED IMPORTED_TARGET glu)

gantry_library(render USES scene PUBLIC Qt6::Gui PRIVATE PkgConfig::epoxy PkgConfig::glu
  PRECOMPILE core/scene/scene.h fmt/core.h)

file(GLOB shaders CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/shaders/*)
qt_add_resources(gantry_render shaders PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${shaders})
