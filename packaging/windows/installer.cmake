# What Windows needs beside the programs, and the NSIS installer that carries it all. Include it before CPack.

include(GNUInstallDirs)
set(programFolder ${CMAKE_INSTALL_BINDIR})
set(vcpkgFolder ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET})

# Qt loads these by name while it runs, so no scan of the programs would find them.
set(plugins platforms/qwindows sqldrivers/qsqlite imageformats/qjpeg imageformats/qsvg iconengines/qsvgicon)
set(scanned "")
foreach(plugin IN LISTS plugins)
  set(file ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}/${plugin}.dll)
  cmake_path(GET plugin PARENT_PATH kind)
  install(FILES ${file} DESTINATION ${programFolder}/plugins/${kind} COMPONENT programs)
  list(APPEND scanned ${file})
endforeach()
install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_zh_CN.qm
  DESTINATION ${programFolder}/translations COMPONENT programs)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/qt.conf DESTINATION ${programFolder} COMPONENT programs)

# Every DLL that the programs and plugins need, but for those of Windows itself.
install(CODE "
  file(GET_RUNTIME_DEPENDENCIES RESOLVED_DEPENDENCIES_VAR libraries CONFLICTING_DEPENDENCIES_PREFIX copies
    EXECUTABLES \"$<TARGET_FILE:gantry>\" \"$<TARGET_FILE:gantry-gui>\"
      \"$<TARGET_FILE:gantry-reader>\" \"$<TARGET_FILE:gantry-ifc-reader>\"
    MODULES \"$<JOIN:${scanned},\" \">\"
    DIRECTORIES \"${vcpkgFolder}/bin\"
    PRE_EXCLUDE_REGEXES ^api-ms- ^ext-ms- POST_EXCLUDE_REGEXES [Ss]ystem32)
  # vcpkg copies some of them beside the programs, so those are found twice.
  list(TRANSFORM copies_FILENAMES PREPEND \"${vcpkgFolder}/bin/\")
  file(INSTALL \${libraries} \${copies_FILENAMES} DESTINATION \"\${CMAKE_INSTALL_PREFIX}/${programFolder}\")"
  COMPONENT programs)
set(CMAKE_INSTALL_SYSTEM_RUNTIME_DESTINATION ${programFolder})
set(CMAKE_INSTALL_SYSTEM_RUNTIME_COMPONENT programs)
include(InstallRequiredSystemLibraries)

file(GLOB licences RELATIVE ${vcpkgFolder}/share ${vcpkgFolder}/share/*/copyright)
foreach(licence IN LISTS licences)
  cmake_path(GET licence PARENT_PATH port)
  install(FILES ${vcpkgFolder}/share/${licence} DESTINATION licences RENAME ${port}.txt COMPONENT programs)
endforeach()

set(CPACK_GENERATOR NSIS)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} programs /)
set(CPACK_MONOLITHIC_INSTALL ON)
set(CPACK_PACKAGE_FILE_NAME gantry-${PROJECT_VERSION}-setup)
set(CPACK_PACKAGE_INSTALL_DIRECTORY Gantry)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY Gantry)
set(CPACK_PACKAGE_EXECUTABLES gantry-gui Gantry)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_NSIS_PACKAGE_NAME Gantry)
set(CPACK_NSIS_DISPLAY_NAME Gantry)
set(CPACK_NSIS_INSTALL_ROOT $PROGRAMFILES64)
set(CPACK_NSIS_EXECUTABLES_DIRECTORY ${programFolder})
set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_LIST_DIR}/gantry.ico)
set(CPACK_NSIS_MUI_UNIICON ${CMAKE_CURRENT_LIST_DIR}/gantry.ico)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_INSTALLED_ICON_NAME "${programFolder}\\gantry-gui.exe")

set(window "$INSTDIR\\${CPACK_NSIS_INSTALLED_ICON_NAME}")
# SHCNE_ASSOCCHANGED
set(tellExplorer "System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'")
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS "
  WriteRegStr SHCTX 'Software\\Classes\\.gantry' '' 'Gantry.Project'
  WriteRegStr SHCTX 'Software\\Classes\\Gantry.Project' '' 'Gantry project'
  WriteRegStr SHCTX 'Software\\Classes\\Gantry.Project\\DefaultIcon' '' '${window},0'
  WriteRegStr SHCTX 'Software\\Classes\\Gantry.Project\\shell\\open\\command' '' '\"${window}\" -- \"%1\"'
  ${tellExplorer}")
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "
  DeleteRegKey SHCTX 'Software\\Classes\\.gantry'
  DeleteRegKey SHCTX 'Software\\Classes\\Gantry.Project'
  ${tellExplorer}")
