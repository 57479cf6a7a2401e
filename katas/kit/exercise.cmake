# Builds an exercise without the dojo: each file in tests/ becomes a program of its own.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
include(${CMAKE_CURRENT_LIST_DIR}/googletest.cmake)
enable_testing()

file(GLOB_RECURSE design CONFIGURE_DEPENDS src/*.cpp src/*.hpp)
file(GLOB adapter CONFIGURE_DEPENDS *.cpp)
add_library(code OBJECT ${design} ${adapter} ${CMAKE_CURRENT_LIST_DIR}/picture.cpp)
target_include_directories(code PUBLIC src . ${CMAKE_CURRENT_LIST_DIR}/..)
target_link_libraries(code PUBLIC GTest::gmock GTest::gtest_main)

file(GLOB stages CONFIGURE_DEPENDS tests/*.cpp)
foreach(stage IN LISTS stages)
  cmake_path(GET stage STEM name)
  add_executable(${name} ${stage})
  target_link_libraries(${name} PRIVATE code)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
