# The geometry and collision libraries as a CMake package. docs/library.md describes it.

include(CMakePackageConfigHelpers)

# What is installed is promised for good. Other programs include core/x/y.h as <gantry/x/y.h>.
set(promisedHeaders base/error.h geometry/box.h geometry/mesh.h geometry/pose.h geometry/vectors.h
  collision/queries.h collision/shapes.h)
set(publicFolder ${PROJECT_BINARY_DIR}/include)
foreach(header IN LISTS promisedHeaders)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS core/${header})
  file(READ core/${header} text)
  string(REGEX REPLACE "#include \"core/([^\"]+)\"" "#include <gantry/\\1>" text "${text}")
  file(GENERATE OUTPUT ${publicFolder}/gantry/${header} CONTENT "${text}")
  cmake_path(GET header PARENT_PATH folder)
  install(FILES ${publicFolder}/gantry/${header} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/gantry/${folder}
    COMPONENT library)
endforeach()

foreach(name IN ITEMS base geometry collision)
  set_target_properties(gantry_${name} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(gantry_${name} INTERFACE cxx_std_20)
  install(TARGETS gantry_${name} EXPORT GantryTargets ARCHIVE COMPONENT library
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
endforeach()

set(packageFolder ${CMAKE_INSTALL_LIBDIR}/cmake/Gantry)
install(EXPORT GantryTargets NAMESPACE Gantry:: DESTINATION ${packageFolder} COMPONENT library)
write_basic_package_version_file(GantryConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/GantryConfig.cmake ${PROJECT_BINARY_DIR}/GantryConfigVersion.cmake DESTINATION ${packageFolder}
  COMPONENT library)
install(FILES examples/clash/CMakeLists.txt examples/clash/main.cpp
  DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libgantry-dev/example COMPONENT library)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/libgantry-dev RENAME copyright COMPONENT library)

if(GANTRY_TESTS)
  add_executable(gantry-clash-example examples/clash/main.cpp)
  target_include_directories(gantry-clash-example PRIVATE ${publicFolder})
  target_link_libraries(gantry-clash-example PRIVATE gantry_collision)
endif()
