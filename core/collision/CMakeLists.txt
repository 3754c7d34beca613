find_package(hwy REQUIRED)
gantry_library(collision USES geometry PRIVATE hwy::hwy Threads::Threads)
# The kernels are vectorised by hand. Left to pair up the scalar doubles between them, g++ makes them slower.
target_compile_options(gantry_collision PRIVATE
  "$<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O3;-fno-math-errno;-fno-tree-slp-vectorize>")
target_compile_options(gantry_collision PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)
