life_test(manual_tests SLOW
  SOURCES commands_test.cpp lessons_test.cpp page.cpp text_test.cpp
  LIBRARIES life_project PkgConfig::libcmark-gfm
  PROGRAMS calisthenics dojo life life_tests)
set_target_properties(manual_tests PROPERTIES UNITY_BUILD ${LIFE_UNITY})
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_SOURCE_DIR}/order.cmake)
