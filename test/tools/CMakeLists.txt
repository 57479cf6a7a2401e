life_warn_only_if_strict()

add_subdirectory(support)

if(LIFE_HAS_LIFE)
  add_subdirectory(simulator)
endif()

if(LIFE_HAS_CHECKER)
  add_subdirectory(checker)
endif()

if(LIFE_HAS_DOJO)
  add_subdirectory(dojo)
endif()
