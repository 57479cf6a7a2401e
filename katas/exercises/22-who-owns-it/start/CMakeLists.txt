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
  message(STATUS "No sanitizers here: a test may pass although it reads freed memory")
endif()

find_path(KIT exercise.cmake PATHS kit ../../../kit NO_DEFAULT_PATH NO_CACHE REQUIRED)
include(${KIT}/exercise.cmake)
