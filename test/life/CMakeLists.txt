file(GLOB_RECURSE suites CONFIGURE_DEPENDS *.cpp)
life_test(life_tests SOURCES ${suites} LIBRARIES life::life)
