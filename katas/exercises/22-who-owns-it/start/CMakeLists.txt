cmake_minimum_required(VERSION 3.25)
project(exercise LANGUAGES CXX)

# Some compilers, such as MinGW's g++, have no sanitizers.
include(CheckLinkerFlag)
set(sanitizers -fsanitize=address,undefined)
check_linker_flag(CXX ${sanitizers} HAS_SANITIZERS)
if(HAS_SANITIZERS AND NOT MSVC)
  add_compile_options(${sanitizers} -fno-sanitize-recover=all -g)
  add_link_options(${sanitizers})
else()
  # The other tests may pass although they read freed memory, so this one always fails.
  set(reason "This exercise cannot be judged here, because the compiler has no sanitizers.")
  message(WARNING ${reason})
  add_test(NAME cannot_be_judged_without_sanitizers COMMAND ${CMAKE_COMMAND} -E echo ${reason})
  set_tests_properties(cannot_be_judged_without_sanitizers PROPERTIES WILL_FAIL ON)
endif()

find_path(KIT exercise.cmake PATHS kit ../../../kit NO_DEFAULT_PATH NO_CACHE REQUIRED)
include(${KIT}/exercise.cmake)
