include(${PROJECT_SOURCE_DIR}/.cmake/googletest.cmake)
include(GoogleTest)

add_subdirectory(life)

if(LIFE_HAS_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()
