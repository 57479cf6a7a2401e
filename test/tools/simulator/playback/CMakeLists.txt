life_test(playback_tests SOURCES player_test.cpp LIBRARIES life::playback life_pictures)
