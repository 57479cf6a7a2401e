life_test(kit_tests SOURCES kit_test.cpp ${PROJECT_SOURCE_DIR}/katas/kit/picture.cpp)
target_include_directories(kit_tests PRIVATE ${PROJECT_SOURCE_DIR}/katas)

life_test(learner_tests SLOW
  SOURCES learner_test.cpp verdict_test.cpp
  LIBRARIES life::workshop life_project
  PROGRAMS dojo)

if(LIFE_HAS_CHECKER)
  add_test(NAME EveryExercise.IsSound COMMAND dojo verify-exercises)
  set_tests_properties(EveryExercise.IsSound PROPERTIES LABELS slow COST 1000)
endif()
