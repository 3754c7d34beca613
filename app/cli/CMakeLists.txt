find_package(CLI11 REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

gantry_library(cli USES actions PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::utf8proc Qt6::Gui
  EXCLUDE main.cpp)
set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS "GANTRY_VERSION=\"${PROJECT_VERSION}\"")

add_executable(gantry main.cpp)
target_link_libraries(gantry PRIVATE gantry_cli Qt6::Gui)
add_dependencies(gantry gantry-reader)
