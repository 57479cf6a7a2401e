include(${PROJECT_SOURCE_DIR}/katas/kit/googletest.cmake)
include(GoogleTest)

# Most of any test file is GoogleMock, so it is compiled once for all of them.
file(CONFIGURE OUTPUT empty.cpp CONTENT "// Only here to carry the precompiled header.\n")
add_library(life_test_prelude OBJECT ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
target_compile_features(life_test_prelude PRIVATE cxx_std_20)
target_compile_options(life_test_prelude PRIVATE -O0)
target_link_libraries(life_test_prelude PRIVATE GTest::gmock)
target_precompile_headers(life_test_prelude PRIVATE <gmock/gmock.h> <filesystem> <ranges>)
if(LIFE_HAS_TOOLS)
  target_link_libraries(life_test_prelude PRIVATE fmt::fmt)
  target_precompile_headers(life_test_prelude PRIVATE <fstream> <future> <fmt/ranges.h>)
endif()

# life_test(<name> [SLOW] [PREFIX <text>] SOURCES <file>... LIBRARIES <library>...
#           [PROGRAMS <target>...])
#
# SLOW marks tests that spend their time in a compiler, which sanitizers would not look into.
# PREFIX keeps apart tests of the same name in different programs.
function(life_test name)
  cmake_parse_arguments(test "SLOW" "PREFIX" "SOURCES;LIBRARIES;PROGRAMS" ${ARGN})
  add_executable(${name} ${test_SOURCES})
  target_include_directories(${name} PRIVATE
    ${PROJECT_SOURCE_DIR}/test ${PROJECT_SOURCE_DIR}/test/tools)
  target_compile_features(${name} PRIVATE cxx_std_20)
  target_link_libraries(${name} PRIVATE ${test_LIBRARIES} GTest::gmock GTest::gtest_main
                        $<$<BOOL:${LIFE_HAS_TOOLS}>:fmt::fmt>)
  # Tests take far longer to optimise than to run.
  target_compile_options(${name} PRIVATE -O0)
  target_precompile_headers(${name} REUSE_FROM life_test_prelude)
  if(test_PROGRAMS)
    add_dependencies(${name} ${test_PROGRAMS})
  endif()
  set(label quick)
  if(test_SLOW)
    set(label slow)
  endif()
  if(test_PREFIX)
    set(prefix TEST_PREFIX ${test_PREFIX})
  endif()
  gtest_discover_tests(${name} ${prefix} DISCOVERY_TIMEOUT 60 PROPERTIES LABELS ${label})
endfunction()

add_subdirectory(life)
add_subdirectory(tools/helpers)
add_subdirectory(${PROJECT_SOURCE_DIR}/katas/approaches approaches)
add_subdirectory(${PROJECT_SOURCE_DIR}/katas/lessons lessons)
add_subdirectory(contract)

if(LIFE_HAS_PROPERTIES)
  add_subdirectory(properties)
endif()

if(LIFE_HAS_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()

if(LIFE_HAS_TOOLS)
  add_subdirectory(tools)
  add_subdirectory(project)
endif()
