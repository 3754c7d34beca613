cmake_minimum_required(VERSION 3.25)
project(Gantry VERSION 1.0.0 DESCRIPTION "Virtual construction of nuclear and industrial plants" LANGUAGES CXX)

option(GANTRY_TESTS "Build the tests" OFF)
option(GANTRY_BENCH "Build the benchmarks, which need the peer libraries" OFF)
option(GANTRY_WERROR "Treat warnings as errors" OFF)

include(cmake/toolchain.cmake)
include(cmake/layers.cmake)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(glm REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Sql)

# Lowest layer first: a folder may use only those listed before it.
foreach(layer IN ITEMS
    core/base core/geometry core/collision core/project core/schedule core/scene core/roam core/analysis
    db app/document app/exchange app/render app/report app/demo app/actions app/cli app/window)
  add_subdirectory(${layer})
endforeach()

if(GANTRY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GANTRY_BENCH)
  add_subdirectory(bench)
endif()

include(GNUInstallDirs)
include(cmake/library.cmake)
if(TARGET gantry)
  include(cmake/install.cmake)
  include(cmake/package.cmake)
endif()
