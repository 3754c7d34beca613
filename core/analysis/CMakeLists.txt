gantry_library(analysis USES scene
  PRECOMPILE core/scene/solids.h core/project/change.h fmt/core.h)
