set(checks TheDesktopKnowsTheProgramAndItsFiles TheManPageAndCompletionKnowEveryCommand
  AnotherProgramBuildsAgainstTheLibrary)
# A package can depend only on libraries that came from packages.
if(Qt6_DIR MATCHES "^/usr/lib/" AND EXISTS /etc/debian_version)
  list(APPEND checks TheDebianPackageDoesTheMainJob)
endif()

foreach(check IN LISTS checks)
  add_test(NAME package.${check} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package_test.sh ${PROJECT_BINARY_DIR} ${check})
  # Each install writes its manifest in the build folder.
  set_tests_properties(package.${check} PROPERTIES TIMEOUT 300 RESOURCE_LOCK package
    ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CXXFLAGS=$<$<CONFIG:Debug>:${CMAKE_CXX_FLAGS_DEBUG}>")
endforeach()
