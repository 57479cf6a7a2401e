# Linking and headers take longer than the tests, so they are one program, compiled as one file.
life_test(simulator_tests
  SOURCES notation/catalogue_test.cpp notation/notation_test.cpp notation/round_trip_test.cpp
          engines/engines_test.cpp lenia/seed_test.cpp lenia/tick_test.cpp playback/player_test.cpp
          gallery_test.cpp command/life_test.cpp displays/images/images_test.cpp
          displays/terminal/terminal_test.cpp
  LIBRARIES life::displays life::notation life_pictures life_project GIF::GIF PkgConfig::libhwy util
  PROGRAMS life)
set_target_properties(simulator_tests PROPERTIES UNITY_BUILD "${LIFE_UNITY}" UNITY_BUILD_BATCH_SIZE 0)

if(LIFE_HAS_CANVAS)
  add_subdirectory(server)
endif()
add_subdirectory(fuzz)
