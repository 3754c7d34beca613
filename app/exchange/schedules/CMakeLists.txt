# Not by its package file, which may define ONLY_C_LOCALE the other way.
find_path(DATE_INCLUDE_DIR date/date.h REQUIRED)
find_package(pugixml REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
find_path(LIBCSV_INCLUDE_DIR csv.h REQUIRED)
find_library(LIBCSV_LIBRARY NAMES csv libcsv REQUIRED)

# Imported targets are known only in the folder that finds them, so they reach gantry_exchange through this one.
add_library(gantry_schedule_libraries INTERFACE)
target_link_libraries(gantry_schedule_libraries INTERFACE pugixml::pugixml PkgConfig::libzip ${LIBCSV_LIBRARY})
target_include_directories(gantry_schedule_libraries SYSTEM INTERFACE ${DATE_INCLUDE_DIR} ${LIBCSV_INCLUDE_DIR})
# Without it, date leaves AM and PM to the C++ library, which reads 8 PM as 08:00.
target_compile_definitions(gantry_schedule_libraries INTERFACE ONLY_C_LOCALE=1)
target_link_libraries(gantry_exchange PRIVATE gantry_schedule_libraries)
