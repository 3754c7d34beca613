find_package(assimp REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS reader/*.cpp reader/*.h)
add_executable(gantry-reader ${sources})
target_link_libraries(gantry-reader PRIVATE gantry_exchange_common assimp::assimp)
add_dependencies(gantry_exchange gantry-reader)
