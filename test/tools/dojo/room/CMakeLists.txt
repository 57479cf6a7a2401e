life_test(room_tests
  SOURCES cache_test.cpp door_test.cpp edits_test.cpp machine_test.cpp queue_test.cpp
  LIBRARIES life::room)
set_target_properties(room_tests PROPERTIES UNITY_BUILD ${LIFE_UNITY})
