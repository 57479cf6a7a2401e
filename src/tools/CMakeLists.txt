life_warn_only_if_strict()

# The one precompiled header of the dojo, the checker and every main.
file(CONFIGURE OUTPUT empty.cpp CONTENT "// Only here to carry the precompiled header.\n")
add_library(life_prelude OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_compile_features(life_prelude PRIVATE cxx_std_20)
target_compile_options(life_prelude PRIVATE -O0)
target_link_libraries(life_prelude PRIVATE fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
target_precompile_headers(life_prelude PRIVATE
  <algorithm> <chrono> <filesystem> <fstream> <functional> <future> <iostream> <map> <optional>
  <set> <span> <sstream> <string> <vector> <fmt/ranges.h> <nlohmann/json.hpp>)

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
foreach(program IN ITEMS dojo calisthenics life dojo-room)
  if(TARGET ${program})
    add_dependencies(programs ${program})
    if(program MATCHES "^(dojo|calisthenics)$")
      add_dependencies(workshop ${program})
    endif()
  endif()
endforeach()
add_custom_target(hosting)
add_dependencies(hosting workshop)
if(TARGET dojo-room)
  add_dependencies(hosting dojo-room)
endif()
