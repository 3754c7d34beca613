find_package(hwy REQUIRED)
gantry_library(collision USES geometry PRIVATE hwy::hwy Threads::Threads)
set_target_properties(gantry_collision PROPERTIES LINKER_LANGUAGE CXX)
