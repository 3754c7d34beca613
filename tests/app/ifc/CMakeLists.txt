pkg_check_modules(testZip REQUIRED IMPORTED_TARGET libzip)

gantry_test(ifc OWN_MAIN LINKS gantry_exchange gantry_qt_test_main nlohmann_json::nlohmann_json PkgConfig::testZip
  RUNS gantry)
target_sources(ifc_test PRIVATE ../cli/program.cpp)
