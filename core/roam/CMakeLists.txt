gantry_library(roam USES scene)
set_target_properties(gantry_roam PROPERTIES LINKER_LANGUAGE CXX)
