life_test(lenia_tests SOURCES seed_test.cpp tick_test.cpp LIBRARIES life::lenia life::life life::support)
