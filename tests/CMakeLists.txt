find_package(GTest REQUIRED)
include(GoogleTest)

if(NOT GANTRY_ENGINE_ONLY)
  find_package(rapidcheck REQUIRED)
  set(usualLibraries rapidcheck)
  set(usualHeaders core/project/change.h core/scene/solids.h fmt/format.h)
endif()

gantry_optimise_lightly()

add_subdirectory(support)

# gantry_test(NAME [OWN_MAIN] [NO_LEAK_CHECK] [ONE_AT_A_TIME] LINKS library... [RUNS program...]
#             [PRECOMPILE header...] [EXCLUDE file...])
#
# Makes the program NAME_test from the sources in the current folder, and registers each of its tests. RUNS names the
# programs that the tests start.
function(gantry_test name)
  cmake_parse_arguments(arg "OWN_MAIN;NO_LEAK_CHECK;ONE_AT_A_TIME" "" "LINKS;RUNS;PRECOMPILE;EXCLUDE" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp *.h)
  list(REMOVE_ITEM sources ${arg_EXCLUDE})
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE ${arg_LINKS} gantry_test_support GTest::gmock ${usualLibraries})
  list(LENGTH sources sourceCount)
  if(sourceCount GREATER 3)
    gantry_precompile(${name}_test gmock/gmock.h ${usualHeaders} ${arg_PRECOMPILE})
  endif()
  if(NOT arg_OWN_MAIN)
    target_link_libraries(${name}_test PRIVATE GTest::gmock_main)
  endif()
  if(arg_RUNS)
    add_dependencies(${name}_test ${arg_RUNS})
  endif()
  set(settings "")
  if(arg_NO_LEAK_CHECK)
    list(APPEND settings ENVIRONMENT_MODIFICATION "ASAN_OPTIONS=set:detect_leaks=0")
  endif()
  if(arg_ONE_AT_A_TIME)
    list(APPEND settings RESOURCE_LOCK ${name})
  endif()
  gtest_discover_tests(${name}_test TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    NO_PRETTY_VALUES PROPERTIES TIMEOUT 300 ENVIRONMENT "RC_PARAMS=seed=2027" ${settings})
endfunction()

if(GANTRY_ENGINE_ONLY)
  # The platform layer needs no library either, so a cross-compiler that has no Qt can test it too.
  add_subdirectory(${PROJECT_SOURCE_DIR}/app/platform ${PROJECT_BINARY_DIR}/app/platform)
  set(suites core/base core/collision core/mesh_pairs app/platform)
  list(TRANSFORM suites APPEND /CMakeLists.txt)
else()
  file(GLOB suites CONFIGURE_DEPENDS core/*/CMakeLists.txt db/CMakeLists.txt app/*/CMakeLists.txt)
endif()
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
