pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)

gantry_library(report USES render exchange analysis PRIVATE gantry_schedule_libraries PkgConfig::xlsxwriter
  PRECOMPILE core/scene/solids.h core/project/change.h fmt/format.h QImage QPainter)
