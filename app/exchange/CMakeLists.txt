find_package(assimp REQUIRED)
find_package(date REQUIRED)
find_path(LIBCSV_INCLUDE_DIR csv.h REQUIRED)
find_library(LIBCSV_LIBRARY NAMES csv libcsv REQUIRED)

# What both Gantry and its reader program need.
set(commonSources child_process.cpp input_file.cpp model_transfer.cpp text_decoder.cpp)
add_library(gantry_exchange_common STATIC ${commonSources})
target_link_libraries(gantry_exchange_common PUBLIC gantry_project Qt6::Core fmt::fmt)

# Models are parsed in a program of their own, so that a damaged file cannot take Gantry down.
file(GLOB readerSources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} reader/*.cpp reader/*.h)
add_executable(gantry-reader ${readerSources})
target_link_libraries(gantry-reader PRIVATE gantry_exchange_common assimp::assimp)

gantry_library(exchange USES schedule
  PRIVATE gantry_exchange_common date::date ${LIBCSV_LIBRARY}
  EXCLUDE ${commonSources} ${readerSources})
target_include_directories(gantry_exchange SYSTEM PRIVATE ${LIBCSV_INCLUDE_DIR})
# Without it, date leaves AM and PM to the C++ library, which reads 8 PM as 08:00.
target_compile_definitions(gantry_exchange PRIVATE ONLY_C_LOCALE=1)
add_dependencies(gantry_exchange gantry-reader)
