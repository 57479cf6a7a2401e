life_test(support_tests SOURCES support_test.cpp LIBRARIES life_project)
