add_library(gantry_test_support STATIC files.cpp)
target_link_libraries(gantry_test_support PUBLIC gantry_geometry GTest::gmock)
set_source_files_properties(files.cpp PROPERTIES COMPILE_DEFINITIONS "GANTRY_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
if(GANTRY_ENGINE_ONLY)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
target_sources(gantry_test_support PRIVATE ${sources})
target_link_libraries(gantry_test_support PUBLIC gantry_scene)

add_library(gantry_qt_test_main STATIC qt_main/main.cpp)
target_link_libraries(gantry_qt_test_main PUBLIC Qt6::Core GTest::gmock)

add_library(gantry_fonts_test_main STATIC qt_main/with_fonts.cpp)
target_link_libraries(gantry_fonts_test_main PUBLIC Qt6::Gui GTest::gmock)
