gantry_library(demo USES exchange scene PRECOMPILE core/project/change.h fmt/format.h)
