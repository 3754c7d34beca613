pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)

gantry_library(render USES scene PUBLIC Qt6::Gui PRIVATE PkgConfig::epoxy)
