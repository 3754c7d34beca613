find_package(assimp REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(gantry-bench-import ${sources})
target_link_libraries(gantry-bench-import PRIVATE gantry_actions assimp::assimp nlohmann_json::nlohmann_json fmt::fmt)
