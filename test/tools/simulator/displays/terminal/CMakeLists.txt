life_test(terminal_tests
  SOURCES terminal_test.cpp
  LIBRARIES life::terminal life::watching life_project util
  PROGRAMS life)
