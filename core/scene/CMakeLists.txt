gantry_library(scene USES schedule)
