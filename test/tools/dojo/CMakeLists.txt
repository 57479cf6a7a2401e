life_test(dojo_tests
  SOURCES bench/code_test.cpp bench/layout_test.cpp bench/linker_test.cpp
          coach/glance_test.cpp coach/phases_test.cpp
          compare/reading_test.cpp
          desk/desk_test.cpp
          history/claims_test.cpp history/reading_test.cpp
          render/render_test.cpp
          series/journal_test.cpp
          work/kit_test.cpp work/sharing_test.cpp
          workspace/archive_test.cpp
          layers_test.cpp
          ${PROJECT_SOURCE_DIR}/katas/kit/picture.cpp
  LIBRARIES life::dojo life_project
  PROGRAMS workshop)
target_include_directories(dojo_tests PRIVATE ${PROJECT_SOURCE_DIR}/katas)

life_test(learner_tests SLOW
  SOURCES bench/machine_test.cpp bench/plain_test.cpp bench/verdict_test.cpp
          coach/mutation_test.cpp coach/remarks_test.cpp coach/review_test.cpp
          compare/measuring_test.cpp
          history/replay_test.cpp history/site_test.cpp
          stored/import_test.cpp stored/stored_test.cpp
          terminal/learner_test.cpp terminal/own_folder_test.cpp terminal/session_test.cpp
          work/moves_test.cpp
  LIBRARIES life::dojo life_project
  PROGRAMS workshop)
set_target_properties(dojo_tests learner_tests PROPERTIES
  UNITY_BUILD ${LIFE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
add_custom_command(TARGET learner_tests POST_BUILD
                   COMMAND ${CMAKE_COMMAND} -E rm -rf ${PROJECT_BINARY_DIR}/test-cache)
set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES ${CMAKE_CURRENT_SOURCE_DIR}/order.cmake)

if(LIFE_HAS_CHECKER)
  file(GLOB exercises CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/katas/exercises/*/exercise.toml)
  foreach(exercise IN LISTS exercises)
    string(REGEX REPLACE ".*/[0-9]+-([^/]+)/exercise.toml" "\\1" name ${exercise})
    add_test(NAME TheExercise.IsSound/${name} COMMAND dojo verify-exercises ${name})
    set_tests_properties(TheExercise.IsSound/${name} PROPERTIES LABELS slow COST 20)
  endforeach()
endif()

# The engines are among the designs, and need the libraries of the life program.
if(LIFE_HAS_LIFE)
  add_test(NAME EveryChange.AppliesBuildsAndPasses COMMAND dojo compare --verify-changes)
  set_tests_properties(EveryChange.AppliesBuildsAndPasses PROPERTIES LABELS slow COST 900)
endif()

if(LIFE_HAS_ROOM)
  add_subdirectory(room)
endif()
