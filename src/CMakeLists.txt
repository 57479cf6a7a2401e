# src/life comes first: it is the kata, and everything else serves it.
add_subdirectory(life)

if(LIFE_HAS_TOOLS)
  add_subdirectory(support)
endif()

if(LIFE_HAS_LIFE)
  add_subdirectory(notation)
  add_subdirectory(engines)
  add_subdirectory(commands/life)
endif()
