# lib3ds is an independent reader to compare with.
find_library(LIB3DS_LIBRARY 3ds REQUIRED)
gantry_test(exchange LINKS gantry_exchange ${LIB3DS_LIBRARY} nlohmann_json::nlohmann_json fmt::fmt)
