# src/life is the kata, and everything in src/tools serves it.
add_subdirectory(life)

if(LIFE_HAS_TOOLS)
  add_subdirectory(tools)
endif()
