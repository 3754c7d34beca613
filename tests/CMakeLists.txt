find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

gantry_optimise_lightly()

add_subdirectory(support)

# gantry_test(NAME [OWN_MAIN] [NO_LEAK_CHECK] [ONE_AT_A_TIME] LINKS library... [RUNS program...]
#             [PRECOMPILE header...])
#
# Makes the program NAME_test from the sources in the current folder, and registers each of its tests. RUNS names the
# programs that the tests start.
function(gantry_test name)
  cmake_parse_arguments(arg "OWN_MAIN;NO_LEAK_CHECK;ONE_AT_A_TIME" "" "LINKS;RUNS;PRECOMPILE" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
  add_executable(${name}_test ${sources})
  target_link_libraries(${name}_test PRIVATE ${arg_LINKS} gantry_test_support GTest::gmock rapidcheck)
  list(LENGTH sources sourceCount)
  if(sourceCount GREATER 3)
    gantry_precompile(${name}_test gmock/gmock.h core/project/change.h core/scene/solids.h fmt/format.h ${arg_PRECOMPILE})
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

file(GLOB suites CONFIGURE_DEPENDS core/*/CMakeLists.txt db/CMakeLists.txt app/*/CMakeLists.txt)
foreach(suite IN LISTS suites)
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
