find_package(assimp REQUIRED)
find_package(pugixml REQUIRED)
if(WIN32)
  # vcpkg's stb is only headers, where Debian's is a library.
  find_package(Stb REQUIRED)
  file(CONFIGURE OUTPUT stb.cpp CONTENT "#include <stb_image.h>\n#include <stb_image_write.h>\n")
  add_library(gantry_stb STATIC ${CMAKE_CURRENT_BINARY_DIR}/stb.cpp)
  target_compile_definitions(gantry_stb PRIVATE STB_IMAGE_IMPLEMENTATION STB_IMAGE_WRITE_IMPLEMENTATION)
  target_include_directories(gantry_stb SYSTEM PUBLIC ${Stb_INCLUDE_DIR})
  set(stb gantry_stb)
else()
  pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
  set(stb PkgConfig::stb)
endif()

target_link_libraries(gantry_exchange PRIVATE nlohmann_json::nlohmann_json ${stb})

file(GLOB sources CONFIGURE_DEPENDS reader/*.cpp reader/*.h)
add_executable(gantry-reader ${sources})
target_link_libraries(gantry-reader PRIVATE gantry_exchange_common assimp::assimp nlohmann_json::nlohmann_json
  pugixml::pugixml ${stb})
add_dependencies(gantry_exchange gantry-reader)
