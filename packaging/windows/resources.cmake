# Gives every program that links gantry_platform the icon, the version and the manifest. The manifest makes UTF-8 the
# encoding of its arguments and of every path that it hands to a C library, and lets those paths be long.

set(script ${CMAKE_CURRENT_BINARY_DIR}/gantry.rc)
configure_file(${CMAKE_CURRENT_LIST_DIR}/gantry.rc.in ${script} @ONLY)
target_sources(gantry_platform INTERFACE "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${script}>")
if(MSVC)
  # The linker would add a second manifest, of its own.
  target_link_options(gantry_platform INTERFACE /MANIFEST:NO)
endif()
