gantry_library(report USES render)
