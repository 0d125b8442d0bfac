# What `cmake --install` installs, and the release archive that CPack makes of the program's part.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

if(WIN32)
  # Whoever opens the folder should see the program at once.
  set(program_dir .)
  set(doc_dir .)
else()
  set(program_dir ${CMAKE_INSTALL_BINDIR})
  set(doc_dir ${CMAKE_INSTALL_DATAROOTDIR}/doc/waggle)
endif()
install(TARGETS waggle DESTINATION ${program_dir} COMPONENT program)
install(FILES README.md CHANGELOG.md DESTINATION ${doc_dir} COMPONENT program)
install(DIRECTORY docs DESTINATION ${doc_dir} COMPONENT program)

set(header_dir ${CMAKE_INSTALL_INCLUDEDIR}/waggle)
set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Waggle)
foreach(library IN ITEMS engine search)
  set_target_properties(waggle_${library} PROPERTIES EXPORT_NAME ${library})
  install(TARGETS waggle_${library} EXPORT WaggleTargets COMPONENT library
          INCLUDES DESTINATION ${header_dir})
  install(DIRECTORY ${library} DESTINATION ${header_dir} COMPONENT library
          FILES_MATCHING PATTERN "*.h" PATTERN train EXCLUDE)
endforeach()
install(EXPORT WaggleTargets NAMESPACE waggle:: DESTINATION ${config_dir} COMPONENT library)
write_basic_package_version_file(WaggleConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES cmake/WaggleConfig.cmake ${PROJECT_BINARY_DIR}/WaggleConfigVersion.cmake
        DESTINATION ${config_dir} COMPONENT library)

if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR TGZ)
endif()
string(TOLOWER "waggle-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
       CPACK_PACKAGE_FILE_NAME)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR};${PROJECT_NAME};program;/")
set(CPACK_STRIP_FILES ON)
include(CPack)
