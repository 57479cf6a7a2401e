include(${PROJECT_SOURCE_DIR}/.cmake/googletest.cmake)
include(GoogleTest)

add_subdirectory(life)

find_package(benchmark QUIET)
if(benchmark_FOUND)
  add_subdirectory(benchmarks)
endif()
