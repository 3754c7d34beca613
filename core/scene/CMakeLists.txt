gantry_library(scene USES collision schedule)
