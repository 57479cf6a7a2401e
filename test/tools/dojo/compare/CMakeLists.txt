life_test(compare_tests SOURCES reading_test.cpp LIBRARIES life::compare life_project PROGRAMS dojo)

life_test(measuring_tests SLOW
  SOURCES measuring_test.cpp LIBRARIES life::compare life_project PROGRAMS dojo)

get_target_property(has_templates life_history LIFE_HAS_SITE)
if(has_templates)
  target_compile_definitions(compare_tests PRIVATE LIFE_HAS_PAGES)
endif()

# The engines are among the designs, and need the libraries of the life program.
if(LIFE_HAS_LIFE)
  add_test(NAME EveryChange.AppliesBuildsAndPasses COMMAND dojo compare --verify-changes)
  set_tests_properties(EveryChange.AppliesBuildsAndPasses PROPERTIES LABELS slow COST 900)
endif()
