life_test(life_command_tests SOURCES life_test.cpp LIBRARIES life_project PROGRAMS life)
