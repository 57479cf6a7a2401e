# A folder is one design. Its library holds the adapter and whatever is in src/. A folder without
# src/ stands for code of the project's own, and its design.toml names the target that holds it.
file(GLOB entries CONFIGURE_DEPENDS */src */adapter.cpp)
list(TRANSFORM entries REPLACE "/[^/]*$" "")
list(REMOVE_DUPLICATES entries)
foreach(home IN LISTS entries)
  cmake_path(GET home FILENAME name)
  string(MAKE_C_IDENTIFIER ${name} design)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${home}/src/*.cpp)
  file(GLOB adapter CONFIGURE_DEPENDS ${home}/adapter.cpp)
  file(GLOB_RECURSE tests CONFIGURE_DEPENDS ${home}/test/*.cpp)

  set(target "")
  if(NOT EXISTS ${home}/src)
    file(STRINGS ${home}/design.toml target REGEX "^target *=")
    string(REGEX REPLACE ".*\"(.*)\".*" "\\1" target "${target}")
    if(NOT TARGET "${target}")
      continue()
    endif()
  endif()

  add_library(${design} STATIC ${sources} ${adapter})
  target_include_directories(${design} PRIVATE ${home}/src PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_features(${design} PUBLIC cxx_std_20)
  target_link_libraries(${design} PRIVATE ${target})

  if(tests)
    life_test(${design}_tests PREFIX ${name}/ SOURCES ${tests} LIBRARIES ${design})
    target_include_directories(${design}_tests BEFORE PRIVATE ${home}/src ${home}/test)
  endif()

  # For test/contract.
  if(adapter)
    file(READ ${adapter} text)
    string(REGEX MATCH "Adapter<([A-Za-z0-9_]+)>" ignored "${text}")
    set_property(GLOBAL APPEND PROPERTY LIFE_DESIGNS ${design})
    set_property(GLOBAL APPEND PROPERTY LIFE_DESIGN_TAGS ${CMAKE_MATCH_1})
  endif()
endforeach()
