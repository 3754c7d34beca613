find_package(hwy REQUIRED)
gantry_library(collision USES geometry PRIVATE hwy::hwy Threads::Threads)
target_compile_options(gantry_collision PRIVATE
  "$<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O3;-fno-math-errno>")
