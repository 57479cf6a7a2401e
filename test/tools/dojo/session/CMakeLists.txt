life_test(referee_tests SOURCES referee_test.cpp LIBRARIES life::session)
life_test(session_tests SLOW SOURCES session_test.cpp LIBRARIES life::workshop life_project PROGRAMS dojo)
