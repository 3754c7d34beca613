gantry_library(actions USES document exchange demo render report roam analysis
  PRECOMPILE core/scene/solids.h core/project/change.h fmt/format.h QImage)
