cmake_minimum_required(VERSION 3.25)
project(exercise LANGUAGES CXX)

find_path(KIT exercise.cmake PATHS kit ../../../kit NO_DEFAULT_PATH NO_CACHE REQUIRED)
include(${KIT}/exercise.cmake)
