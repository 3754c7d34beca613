find_package(hwy REQUIRED)
if(GANTRY_ENGINE_ONLY)
  gantry_test(mesh_pairs LINKS gantry_collision hwy::hwy EXCLUDE fcl_oracle.cpp fcl_test.cpp)
else()
  find_package(fcl REQUIRED)
  gantry_test(mesh_pairs LINKS gantry_collision hwy::hwy fcl)
endif()

# FCL's OctoMap includes <ciso646>, which current g++ warns of.
set_source_files_properties(fcl_oracle.cpp PROPERTIES COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-Wno-cpp>)
