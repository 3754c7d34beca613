gantry_library(schedule USES project)
