cmake_minimum_required(VERSION 3.25)
project(
  life
  VERSION 0.1.0
  DESCRIPTION "Conway's Game of Life as an object-calisthenics kata"
  LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
  include(.cmake/developer.cmake)
  include(.cmake/compiler_check.cmake)
endif()

option(LIFE_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(LIFE_REQUIRE_EVERYTHING "Fail, instead of leaving out a part that lacks a library" OFF)
option(LIFE_UNITY "Compile each folder of the tools as one unit, which is quicker" ON)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/.cmake)
include(.cmake/parts.cmake)
if(WIN32 AND PROJECT_IS_TOP_LEVEL)
  message(NOTICE "Leaving out the command-line tools: on Windows they need WSL or the dev container")
  set(LIFE_BUILD_TOOLS OFF)
endif()
life_part(TOOLS "the command-line tools" PACKAGES CLI11 fmt nlohmann_json Threads utf8cpp
          MODULES libuv)
life_part(LIFE "the life program" PACKAGES Eigen3 GIF ZLIB MODULES libhwy ncursesw NEEDS TOOLS)
life_part(CANVAS "life serve" PACKAGES httplib NEEDS LIFE)
life_part(CHECKER "the calisthenics program" PACKAGES LibClang tomlplusplus NEEDS TOOLS)
life_part(DOJO "the dojo program" PACKAGES tomlplusplus ZLIB MODULES libcmark-gfm NEEDS TOOLS)
life_part(ROOM "the room" PACKAGES CodeMirror httplib Seccomp NEEDS DOJO)

add_subdirectory(src)

if(PROJECT_IS_TOP_LEVEL)
  include(.cmake/install.cmake)
endif()

if(LIFE_BUILD_TESTS)
  life_part(PROPERTIES "the property tests" PACKAGES rapidcheck)
  life_part(BENCHMARKS "the benchmarks" PACKAGES benchmark)
  life_part(MANUAL_TESTS "the tests of the manual" NEEDS CANVAS CHECKER DOJO)
  enable_testing()
  add_subdirectory(test)
endif()
