life_test(project_tests SOURCES gallery_test.cpp launcher_test.cpp LIBRARIES life_project)

if(LIFE_HAS_LIFE)
  life_test(life_command_tests SOURCES life_test.cpp LIBRARIES life_project PROGRAMS life)
endif()
