# Optimised libraries only, which halves the first build.
set(VCPKG_TARGET_ARCHITECTURE x64)
set(VCPKG_BUILD_TYPE release)
set(VCPKG_CRT_LINKAGE dynamic)
set(VCPKG_LIBRARY_LINKAGE dynamic)

# As a DLL, libpqxx 8 exports the members of std::string_view, which then clash with its users' own.
if(PORT STREQUAL "libpqxx")
  set(VCPKG_LIBRARY_LINKAGE static)
endif()
