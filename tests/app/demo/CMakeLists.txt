find_package(assimp REQUIRED)
find_library(LIB3DS_LIBRARY 3ds REQUIRED)

gantry_test(demo OWN_MAIN LINKS gantry_qt_test_main gantry_actions gantry_analysis gantry_demo gantry_roam assimp::assimp ${LIB3DS_LIBRARY})
