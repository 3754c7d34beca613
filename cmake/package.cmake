# What CPack makes: two Debian packages, or the Windows installer.

set(CPACK_PACKAGE_VENDOR "The Gantry authors")
set(CPACK_PACKAGE_CONTACT "The Gantry authors" CACHE STRING "Who made the packages, as Name <address>")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_THREADS 0)

if(WIN32)
  include(packaging/windows/installer.cmake)
else()
  include(packaging/linux/debian.cmake)
endif()
include(CPack)
