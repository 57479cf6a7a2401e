life_test(released_tests SOURCES interface_test.cpp LIBRARIES life::life)
