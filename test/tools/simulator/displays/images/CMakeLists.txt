life_test(images_tests SOURCES images_test.cpp LIBRARIES life_project PROGRAMS life)
