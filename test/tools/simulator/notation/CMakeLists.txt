life_test(notation_tests
  SOURCES catalogue_test.cpp notation_test.cpp round_trip_test.cpp
  LIBRARIES life::engines life::notation life_pictures life_project)
