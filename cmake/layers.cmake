# gantry_precompile(TARGET header...) adds the usual standard headers to those, if there are any.
function(gantry_precompile target)
  if(ARGN)
    set(headers algorithm chrono filesystem functional map set unordered_map unordered_set ${ARGN})
    list(TRANSFORM headers REPLACE "(.+)" "<\\1>")
    target_precompile_headers(${target} PRIVATE ${headers})
  endif()
endfunction()

# gantry_library(NAME [USES layer...] [PUBLIC library...] [PRIVATE library...] [EXCLUDE file...]
#                [PRECOMPILE header...])
#
# Makes the static library gantry_NAME from the sources in the current folder and below it. USES names the layers
# that it builds on. Including a header from any other layer stops the configuration. PRECOMPILE names
# headers, of libraries or of lower layers, that most of its sources include: parsing them takes longer than all else.
function(gantry_library name)
  cmake_parse_arguments(arg "" "" "USES;PUBLIC;PRIVATE;EXCLUDE;PRECOMPILE" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})

  set(allowed ${folder})
  foreach(layer IN LISTS arg_USES)
    if(NOT TARGET gantry_${layer})
      message(FATAL_ERROR "${folder} uses ${layer}, which is not a lower layer")
    endif()
    get_target_property(reached gantry_${layer} GANTRY_FOLDERS)
    list(APPEND allowed ${reached})
  endforeach()
  list(REMOVE_DUPLICATES allowed)
  list(JOIN allowed "|" allowedPattern)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} includes REGEX "^#include \"(core|db|app)/")
    list(FILTER includes EXCLUDE REGEX "\"(${allowedPattern})/")
    if(includes)
      message(FATAL_ERROR "${folder}/${source} reaches outside its layers: ${includes}")
    endif()
  endforeach()

  if(arg_EXCLUDE)
    list(REMOVE_ITEM sources ${arg_EXCLUDE})
  endif()
  list(TRANSFORM arg_USES PREPEND gantry_)
  add_library(gantry_${name} STATIC ${sources})
  set_target_properties(gantry_${name} PROPERTIES GANTRY_FOLDERS "${allowed}")
  target_include_directories(gantry_${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_link_libraries(gantry_${name} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  gantry_precompile(gantry_${name} ${arg_PRECOMPILE})
endfunction()
