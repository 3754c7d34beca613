# Gives the targets Gantry::geometry and Gantry::collision.

include(CMakeFindDependencyMacro)
find_dependency(Threads)
find_dependency(glm)
find_dependency(hwy)

include("${CMAKE_CURRENT_LIST_DIR}/GantryTargets.cmake")
