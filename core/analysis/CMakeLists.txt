gantry_library(analysis USES scene)
