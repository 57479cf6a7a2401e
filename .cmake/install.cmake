# What `cmake --install` and `cpack` deliver. The result can be moved anywhere.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/life)
set_target_properties(life_domain PROPERTIES EXPORT_NAME life OUTPUT_NAME life)
install(TARGETS life_domain EXPORT life INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY src/life TYPE INCLUDE FILES_MATCHING PATTERN *.hpp)
install(EXPORT life NAMESPACE life:: FILE lifeConfig.cmake DESTINATION ${package_folder})
write_basic_package_version_file(lifeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/lifeConfigVersion.cmake DESTINATION ${package_folder})

foreach(program IN ITEMS calisthenics dojo dojo-room dojo-warden life)
  if(TARGET ${program})
    set_target_properties(${program} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
    install(TARGETS ${program})
  endif()
endforeach()

if(TARGET dojo)
  # The sources come too: `dojo compare` builds and measures them, and the manual links to them.
  set(data_folder ${CMAKE_INSTALL_DATADIR}/life-kata)
  install(DIRECTORY docs katas src test DESTINATION ${data_folder}
          PATTERN build EXCLUDE PATTERN __pycache__ EXCLUDE)
  install(FILES README.md DESTINATION ${data_folder})

  # An installation has no ./dojo launcher, so its exercises name the programs themselves.
  file(GLOB briefs RELATIVE ${PROJECT_SOURCE_DIR} katas/exercises/*/README.md)
  foreach(brief IN LISTS briefs)
    file(READ ${brief} text)
    string(REGEX REPLACE "\\./dojo (calisthenics|life)" "\\1" text "${text}")
    string(REPLACE "./dojo" "dojo" text "${text}")
    file(WRITE ${PROJECT_BINARY_DIR}/briefs/${brief} "${text}")
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${brief})
  endforeach()
  # Installing skips a file whose time stamp is within a second of the one already there.
  install(CODE [[set(ENV{CMAKE_INSTALL_ALWAYS} 1)]])
  install(DIRECTORY ${PROJECT_BINARY_DIR}/briefs/ DESTINATION ${data_folder})
endif()

set(CPACK_GENERATOR TGZ)
set(CPACK_PACKAGE_NAME life-kata)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_STRIP_FILES ON)
include(CPack)
