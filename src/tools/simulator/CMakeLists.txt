# Most of the time for a small file goes on its headers, so each library is compiled as one file.
set(CMAKE_UNITY_BUILD ${LIFE_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

add_subdirectory(plane)
add_subdirectory(notation)
add_subdirectory(engines)
add_subdirectory(lenia)
add_subdirectory(playback)
add_subdirectory(displays)
if(LIFE_HAS_CANVAS)
  add_subdirectory(server)
endif()
add_subdirectory(command)

# A precompiled header serves only code with the same flags, and these are optimised.
target_precompile_headers(life_plane PRIVATE
  <algorithm> <chrono> <filesystem> <functional> <map> <memory> <optional> <ranges> <set> <span>
  <sstream> <string> <variant> <vector> <fmt/ranges.h>)
foreach(library IN ITEMS notation engines canvas)
  if(TARGET life_${library})
    life_use_optimised_prelude(life_${library})
  endif()
endforeach()
