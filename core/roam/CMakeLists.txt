gantry_library(roam USES scene PRIVATE fmt::fmt)
