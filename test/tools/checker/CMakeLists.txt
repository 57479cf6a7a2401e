life_test(calisthenics_tests
  SOURCES command_test.cpp outline_test.cpp rules_test.cpp
  LIBRARIES life::calisthenics life_project
  PROGRAMS calisthenics)
set_target_properties(calisthenics_tests PROPERTIES UNITY_BUILD "${LIFE_UNITY}")
