gantry_library(report USES render
  PRECOMPILE core/scene/solids.h core/project/change.h fmt/core.h QImage QPainter)
