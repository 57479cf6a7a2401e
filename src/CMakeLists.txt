# src/life comes first: it is the kata, and everything else serves it.
add_subdirectory(life)

if(LIFE_HAS_TOOLS)
  add_subdirectory(support)
endif()

if(LIFE_HAS_LIFE)
  add_subdirectory(notation)
  add_subdirectory(engines)
  add_subdirectory(lenia)
  add_subdirectory(playback)
  add_subdirectory(displays/terminal)
  add_subdirectory(displays/images)
  add_subdirectory(displays/canvas)
  add_subdirectory(commands/life)
endif()

if(LIFE_HAS_CHECKER)
  add_subdirectory(calisthenics)
  add_subdirectory(commands/calisthenics)
endif()

if(LIFE_HAS_DOJO)
  add_subdirectory(dojo)
  add_subdirectory(commands/dojo)
endif()

# What ./dojo asks for. The workshop can do without the checker.
if(LIFE_HAS_DOJO AND LIFE_HAS_LIFE)
  add_custom_target(workshop)
  add_custom_target(programs)
  add_dependencies(workshop dojo)
  add_dependencies(programs dojo life)
  if(TARGET calisthenics)
    add_dependencies(workshop calisthenics)
    add_dependencies(programs calisthenics)
  endif()
endif()
