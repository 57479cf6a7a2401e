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

# What ./dojo asks for. Each program can do without the others.
add_custom_target(workshop)
add_custom_target(programs)
foreach(program IN ITEMS dojo calisthenics life)
  if(TARGET ${program})
    add_dependencies(programs ${program})
    if(NOT program STREQUAL life)
      add_dependencies(workshop ${program})
    endif()
  endif()
endforeach()
