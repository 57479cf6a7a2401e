life_test(history_tests
  SOURCES claims_test.cpp reading_test.cpp LIBRARIES life::history life_project PROGRAMS dojo)

life_test(replay_tests SLOW
  SOURCES replay_test.cpp LIBRARIES life::history life_project PROGRAMS dojo)

get_target_property(has_site life_history LIFE_HAS_SITE)
if(has_site)
  target_sources(replay_tests PRIVATE site_test.cpp)
endif()
