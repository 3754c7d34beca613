file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(gantry_test_support STATIC ${sources})
target_link_libraries(gantry_test_support PUBLIC gantry_scene GTest::gmock)
set_source_files_properties(files.cpp PROPERTIES COMPILE_DEFINITIONS "GANTRY_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
