# What `cmake --install` lays down for people who use the programs. docs/install.md lists it.

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
set(programs gantry gantry-gui gantry-reader gantry-ifc-reader)
set(manualFolder ${CMAKE_INSTALL_DATADIR}/doc/gantry)

install(DIRECTORY docs DESTINATION ${manualFolder})
install(FILES README.md CONTRIBUTING.md LICENSE DESTINATION ${manualFolder})

if(WIN32)
  install(TARGETS ${programs} RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
  return()
endif()

# The programs look for each other in their own folder. Links put the two that people start on the PATH.
set(programFolder ${CMAKE_INSTALL_LIBEXECDIR}/gantry)
set_target_properties(${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${programs} RUNTIME DESTINATION ${programFolder})
cmake_path(RELATIVE_PATH programFolder BASE_DIRECTORY ${CMAKE_INSTALL_BINDIR} OUTPUT_VARIABLE fromBin)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/links)
foreach(program IN ITEMS gantry gantry-gui)
  file(CREATE_LINK ${fromBin}/${program} ${PROJECT_BINARY_DIR}/links/${program} SYMBOLIC)
endforeach()
install(DIRECTORY ${PROJECT_BINARY_DIR}/links/ DESTINATION ${CMAKE_INSTALL_BINDIR})

install(FILES LICENSE DESTINATION ${manualFolder} RENAME copyright)
install(FILES packaging/linux/gantry.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES packaging/linux/gantry.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/gantry.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

set(reference ${PROJECT_BINARY_DIR}/app/cli/reference)
install(FILES ${reference}/gantry.1.gz ${reference}/gantry-gui.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${reference}/gantry.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME gantry)
install(FILES ${reference}/gantry.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions RENAME _gantry)
