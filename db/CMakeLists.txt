pkg_check_modules(pqxx REQUIRED IMPORTED_TARGET libpqxx libpq)

gantry_library(db USES project PRIVATE Qt6::Sql PkgConfig::pqxx nlohmann_json::nlohmann_json
  PRECOMPILE core/project/change.h fmt/format.h)

file(GLOB migrations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/migrations/*.sql
  ${PROJECT_SOURCE_DIR}/migrations/server/*.sql)
qt_add_resources(gantry_db migrations BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${migrations})
