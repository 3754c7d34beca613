# The man page and the shells' completions are written from the table of commands, so they cannot fall behind it.
add_executable(gantry-reference main.cpp man_page.cpp completions.cpp)
target_link_libraries(gantry-reference PRIVATE gantry_cli)

find_program(GZIP_PROGRAM gzip REQUIRED)
set(windowPage ${PROJECT_SOURCE_DIR}/packaging/linux/gantry-gui.1)
set(files gantry.1.gz gantry-gui.1.gz gantry.bash gantry.zsh)
add_custom_command(OUTPUT ${files} DEPENDS gantry-reference ${windowPage} VERBATIM
  COMMAND gantry-reference ${PROJECT_VERSION}
  COMMAND ${CMAKE_COMMAND} -E copy ${windowPage} .
  COMMAND ${GZIP_PROGRAM} --best --no-name --force gantry.1 gantry-gui.1)
add_custom_target(gantry_reference_files DEPENDS ${files})
add_dependencies(gantry gantry_reference_files)
