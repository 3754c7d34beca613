find_path(LIBCSV_INCLUDE_DIR csv.h REQUIRED)
find_library(LIBCSV_LIBRARY NAMES csv libcsv REQUIRED)

gantry_library(demo USES exchange scene PRIVATE ${LIBCSV_LIBRARY} fmt::fmt
  PRECOMPILE core/project/change.h fmt/format.h)
target_include_directories(gantry_demo SYSTEM PRIVATE ${LIBCSV_INCLUDE_DIR})
