# vcpkg has no IFC++. This is the revision that Debian packages, so that both systems give a model the same shapes.

vcpkg_check_linkage(ONLY_STATIC_LIBRARY)

vcpkg_from_git(OUT_SOURCE_PATH source URL https://github.com/ifcquery/ifcplusplus.git
  REF 13744d58f9b99ce3b4d49567b7085917cd7a6a3c)

# Carve uses auto_ptr and bind2nd, which C++17 removed, and asks for a CMake older than 4.0 accepts.
vcpkg_cmake_configure(SOURCE_PATH "${source}"
  OPTIONS -DBUILD_VIEWER_APPLICATION=OFF -DCMAKE_CXX_STANDARD=14 -DCMAKE_POLICY_VERSION_MINIMUM=3.5)
vcpkg_cmake_install()

file(REMOVE_RECURSE "${CURRENT_PACKAGES_DIR}/share/IFCPP" "${CURRENT_PACKAGES_DIR}/include/ifcpp/IFC4/lib"
  "${CURRENT_PACKAGES_DIR}/debug/include" "${CURRENT_PACKAGES_DIR}/debug/share")
vcpkg_install_copyright(FILE_LIST "${source}/LICENSE.txt" "${source}/external/Carve/LICENSE")
