gantry_library(scene USES collision schedule
  PRECOMPILE core/project/change.h fmt/format.h)
