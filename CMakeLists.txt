cmake_minimum_required(VERSION 3.25)
project(
  life
  VERSION 0.1.0
  DESCRIPTION "Conway's Game of Life as an object-calisthenics kata"
  LANGUAGES CXX)

option(LIFE_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL)
  include(.cmake/developer.cmake)
endif()

add_subdirectory(src)

if(LIFE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
