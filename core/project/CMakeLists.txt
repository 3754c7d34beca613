pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

gantry_library(project USES geometry PUBLIC fmt::fmt PRIVATE PkgConfig::utf8proc PkgConfig::xxhash
  PRECOMPILE core/geometry/mesh.h fmt/format.h)
