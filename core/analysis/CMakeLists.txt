# OMPL's package file names Boost and ODE libraries that its users need not have.
find_package(Eigen3 REQUIRED NO_MODULE GLOBAL)
find_path(OMPL_INCLUDE_DIR ompl/config.h PATH_SUFFIXES ompl-1.5 ompl-1.6 ompl-1.7 REQUIRED)
find_library(OMPL_LIBRARY ompl REQUIRED)
add_library(ompl_planners INTERFACE IMPORTED GLOBAL)
target_include_directories(ompl_planners INTERFACE ${OMPL_INCLUDE_DIR})
target_link_libraries(ompl_planners INTERFACE ${OMPL_LIBRARY} Eigen3::Eigen)

gantry_library(analysis USES scene roam PRIVATE ompl_planners
  PRECOMPILE core/scene/solids.h core/project/change.h fmt/format.h)
