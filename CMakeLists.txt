cmake_minimum_required(VERSION 3.25)
project(Gantry VERSION 1.0.0 DESCRIPTION "Virtual construction of nuclear and industrial plants" LANGUAGES CXX)

option(GANTRY_TESTS "Build the tests" OFF)
option(GANTRY_BENCH "Build the benchmarks, which need the peer libraries" OFF)
option(GANTRY_ENGINE_ONLY "Build only the geometry and collision libraries, which need just GLM and Highway" OFF)
option(GANTRY_WERROR "Treat warnings as errors" OFF)

include(cmake/toolchain.cmake)
include(cmake/layers.cmake)

find_package(Threads REQUIRED)
find_package(glm REQUIRED)

# Lowest layer first: a folder may use only those listed before it.
set(layers core/base core/geometry core/collision)
if(NOT GANTRY_ENGINE_ONLY)
  find_package(PkgConfig REQUIRED)
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Sql)
  list(APPEND layers core/project core/schedule core/scene core/roam core/analysis db
    app/platform app/document app/exchange app/render app/report app/demo app/actions app/cli app/window)
endif()
foreach(layer IN LISTS layers)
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
