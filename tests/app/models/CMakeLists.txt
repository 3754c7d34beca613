# Assimp and lib3ds are independent readers to compare with.
find_package(assimp REQUIRED)
find_library(LIB3DS_LIBRARY 3ds REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)

gantry_test(models
  LINKS gantry_actions assimp::assimp ${LIB3DS_LIBRARY} PkgConfig::stb nlohmann_json::nlohmann_json fmt::fmt)
