find_package(assimp REQUIRED)
find_package(embree 3 REQUIRED)
find_package(fcl REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(osg REQUIRED IMPORTED_TARGET openscenegraph-osgViewer)
pkg_check_modules(pq REQUIRED IMPORTED_TARGET libpq)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(gantry-bench ${sources})
target_link_libraries(gantry-bench PRIVATE gantry_window gantry_analysis nlohmann_json::nlohmann_json fmt::fmt
  assimp::assimp embree fcl PkgConfig::bullet PkgConfig::epoxy PkgConfig::osg PkgConfig::pq ompl_planners)
gantry_precompile(gantry-bench core/project/change.h core/scene/solids.h fmt/format.h random)
set_source_files_properties(scenes.cpp PROPERTIES COMPILE_DEFINITIONS "GANTRY_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
