gantry_library(base PUBLIC Threads::Threads)
