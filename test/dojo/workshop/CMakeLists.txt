life_test(kit_tests SOURCES kit_test.cpp ${PROJECT_SOURCE_DIR}/katas/kit/picture.cpp)
target_include_directories(kit_tests PRIVATE ${PROJECT_SOURCE_DIR}/katas)

life_test(learner_tests SLOW SOURCES first_light_test.cpp LIBRARIES life::workshop life_project PROGRAMS dojo)
