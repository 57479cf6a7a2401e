life_test(project_tests SOURCES launcher_test.cpp LIBRARIES life_project)

if(LIFE_HAS_MANUAL_TESTS)
  add_subdirectory(manual)
endif()
