pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

gantry_library(schedule USES project PRIVATE PkgConfig::utf8proc
  PRECOMPILE core/project/change.h fmt/format.h)
