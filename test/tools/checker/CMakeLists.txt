life_test(calisthenics_tests
  SOURCES command_test.cpp rules_test.cpp
  LIBRARIES life::calisthenics life_project
  PROGRAMS calisthenics)
