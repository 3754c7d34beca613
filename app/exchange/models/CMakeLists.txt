find_package(assimp REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

target_link_libraries(gantry_exchange PRIVATE nlohmann_json::nlohmann_json PkgConfig::stb)

file(GLOB sources CONFIGURE_DEPENDS reader/*.cpp reader/*.h)
add_executable(gantry-reader ${sources})
target_link_libraries(gantry-reader PRIVATE gantry_exchange_common assimp::assimp nlohmann_json::nlohmann_json
  pugixml::pugixml PkgConfig::stb)
add_dependencies(gantry_exchange gantry-reader)
