# What both Gantry and its reader programs need.
set(commonSources input_file.cpp text_decoder.cpp models/model_transfer.cpp
  models/glb_container.cpp models/reader_main.cpp models/unit_warning.cpp)
add_library(gantry_exchange_common STATIC ${commonSources})
target_link_libraries(gantry_exchange_common PUBLIC gantry_platform gantry_project Qt6::Core fmt::fmt)

# Models are parsed in programs of their own, so that a damaged file cannot take Gantry down. Each is a reader/ folder.
file(GLOB_RECURSE readerSources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} models/reader/* ifc/reader/*)

gantry_library(exchange USES schedule platform PRIVATE gantry_exchange_common EXCLUDE ${commonSources} ${readerSources}
  PRECOMPILE core/project/change.h fmt/format.h)
add_subdirectory(models)
add_subdirectory(ifc)
add_subdirectory(schedules)
