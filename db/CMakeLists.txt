if(MSVC)
  # Here vcpkg leaves out the pkg-config files.
  find_package(libpqxx REQUIRED)
  find_package(PostgreSQL REQUIRED)
  set(pqxx libpqxx::pqxx PostgreSQL::PostgreSQL)
else()
  pkg_check_modules(pqxx REQUIRED IMPORTED_TARGET libpqxx libpq)
  set(pqxx PkgConfig::pqxx)
endif()

gantry_library(db USES project PRIVATE Qt6::Sql ${pqxx} nlohmann_json::nlohmann_json
  PRECOMPILE core/project/change.h fmt/format.h)

file(GLOB migrations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/migrations/*.sql
  ${PROJECT_SOURCE_DIR}/migrations/server/*.sql)
qt_add_resources(gantry_db migrations BASE ${PROJECT_SOURCE_DIR} PREFIX / FILES ${migrations})
