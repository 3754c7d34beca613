set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

set(CPACK_DEBIAN_PROGRAMS_PACKAGE_NAME gantry)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PROGRAMS_DESCRIPTION "Gantry ties 3D models to a schedule, plays the build, rehearses lifts and finds
what will collide. It lets people walk the plant on any date, and writes
pictures, video and reports.")
# dpkg-shlibdeps finds the libraries that are linked. It cannot find IFC++, whose libraries have no version, nor what is
# loaded or started at run time.
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SHLIBDEPS ON)
string(JOIN ", " CPACK_DEBIAN_PROGRAMS_PACKAGE_DEPENDS
  libifcplusplus libqt6sql6-sqlite qt6-qpa-plugins qt6-translations-l10n libegl1 libgl1 libgl1-mesa-dri
  fonts-dejavu-core fonts-wqy-microhei ffmpeg)
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_RECOMMENDS "hicolor-icon-theme, shared-mime-info, qt6-wayland")
set(CPACK_DEBIAN_PROGRAMS_PACKAGE_SUGGESTS "bash-completion, postgresql")

set(CPACK_DEBIAN_LIBRARY_PACKAGE_NAME libgantry-dev)
set(CPACK_DEBIAN_LIBRARY_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_LIBRARY_DESCRIPTION "This package holds Gantry's geometry and collision libraries for other
programs: headers, static libraries, a CMake package and an example.")
set(CPACK_DEBIAN_LIBRARY_PACKAGE_DEPENDS "libglm-dev, libhwy-dev")
