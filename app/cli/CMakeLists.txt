gantry_optimise_lightly()
find_package(CLI11 REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

file(GLOB referenceSources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} reference/*)
gantry_library(cli USES actions PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::utf8proc Qt6::Gui
  EXCLUDE main.cpp ${referenceSources}
  PRECOMPILE core/scene/solids.h core/project/change.h fmt/format.h app/document/document.h nlohmann/json.hpp)

file(GLOB commandFiles CONFIGURE_DEPENDS commands/*.cpp)
set(declarations "")
set(calls "")
foreach(file IN LISTS commandFiles)
  file(STRINGS ${file} definition REGEX "^Command [a-zA-Z]+Command\\(\\)$")
  if(NOT definition)
    message(FATAL_ERROR "${file} defines no function such as 'Command someNameCommand()'")
  endif()
  string(APPEND declarations "${definition};\n")
  string(REPLACE "Command " "" call "${definition}")
  string(APPEND calls "${call}, ")
endforeach()
configure_file(all_commands.cpp.in all_commands.cpp @ONLY)
target_sources(gantry_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/all_commands.cpp)

set_source_files_properties(command_line.cpp PROPERTIES COMPILE_DEFINITIONS "GANTRY_VERSION=\"${PROJECT_VERSION}\"")

add_executable(gantry main.cpp)
target_link_libraries(gantry PRIVATE gantry_cli Qt6::Gui)
add_dependencies(gantry gantry-reader)

if(UNIX)
  add_subdirectory(reference)
endif()
