gantry_library(roam USES scene PRIVATE fmt::fmt
  PRECOMPILE core/scene/solids.h core/project/change.h fmt/format.h)
