# vcpkg has no IFC++. This is the source of Debian's package, so that both systems give a model the same shapes.

vcpkg_check_linkage(ONLY_STATIC_LIBRARY)

vcpkg_download_distfile(archive
  URLS "https://deb.debian.org/debian/pool/main/i/ifcplusplus/ifcplusplus_0~git20190402.13744d5+dfsg.orig.tar.xz"
  FILENAME ifcplusplus-13744d5.tar.xz
  SHA512 a8cc916d27d58038d51f61a06add20352b4e4e943d308e019f5a5e9c41efbbcacf4a539c409824ced2f562adfe9ad04a60249de65289703eceed83867e65a736)
vcpkg_extract_source_archive(source ARCHIVE "${archive}")

# Carve uses auto_ptr and bind2nd, which C++17 removed, and asks for a CMake older than 4.0 accepts.
vcpkg_cmake_configure(SOURCE_PATH "${source}"
  OPTIONS -DBUILD_VIEWER_APPLICATION=OFF -DCMAKE_CXX_STANDARD=14 -DCMAKE_POLICY_VERSION_MINIMUM=3.5)
vcpkg_cmake_install()

file(REMOVE_RECURSE "${CURRENT_PACKAGES_DIR}/share/IFCPP" "${CURRENT_PACKAGES_DIR}/include/ifcpp/IFC4/lib"
  "${CURRENT_PACKAGES_DIR}/debug/include" "${CURRENT_PACKAGES_DIR}/debug/share")
vcpkg_install_copyright(FILE_LIST "${source}/LICENSE.txt" "${source}/external/Carve/LICENSE")
