pkg_check_modules(ifcZip REQUIRED IMPORTED_TARGET libzip)
find_path(BOOST_INCLUDE_DIR boost/optional.hpp REQUIRED)
find_path(IFCPP_INCLUDE_DIR ifcpp/model/BuildingModel.h REQUIRED)
find_library(IFCPP_LIBRARY IfcPlusPlus REQUIRED)
find_library(CARVE_LIBRARY carve REQUIRED)

# Imported targets are known only in the folder that finds them, so libzip reaches gantry_exchange through this one.
add_library(gantry_ifc_libraries INTERFACE)
target_link_libraries(gantry_ifc_libraries INTERFACE PkgConfig::ifcZip)
target_link_libraries(gantry_exchange PRIVATE gantry_ifc_libraries)

file(GLOB sources CONFIGURE_DEPENDS reader/*.cpp reader/*.h)
add_executable(gantry-ifc-reader ${sources} ifc_archive.cpp ifc_transfer.cpp ../models/unit_warning.cpp)
target_include_directories(gantry-ifc-reader SYSTEM PRIVATE ${IFCPP_INCLUDE_DIR} ${BOOST_INCLUDE_DIR})
target_link_libraries(gantry-ifc-reader PRIVATE gantry_exchange_common gantry_schedule gantry_ifc_libraries
  ${IFCPP_LIBRARY} ${CARVE_LIBRARY})
add_dependencies(gantry_exchange gantry-ifc-reader)

if(MSVC)
  # Carve's templates must be parsed late, as reader/.clang-tidy explains.
  set_source_files_properties(reader/solid_kernel.cpp PROPERTIES COMPILE_OPTIONS /Zc:twoPhase-)
else()
  # Quicker to compile than -O2, and little of a run's time is spent in it.
  set(options -O1)
  # Carve has a template that nothing uses and that cannot compile. Current compilers must be told to pass over it.
  if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    list(APPEND options -fdelayed-template-parsing -Wno-unknown-warning-option -Wno-delayed-template-parsing-in-cxx20)
  elseif(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 15)
    list(APPEND options -Wno-template-body)
  endif()
  set_source_files_properties(reader/solid_kernel.cpp PROPERTIES COMPILE_OPTIONS "${options}")
endif()
