find_package(embree 3 REQUIRED)
find_package(fcl REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET bullet)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(gantry-bench ${sources})
target_link_libraries(gantry-bench PRIVATE gantry_actions gantry_analysis nlohmann_json::nlohmann_json fmt::fmt embree fcl PkgConfig::bullet)
set_source_files_properties(scenes.cpp PROPERTIES COMPILE_DEFINITIONS "GANTRY_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
