# The system's GoogleTest if there is one, so that a room without wifi can build.
find_package(GTest 1.12 CONFIG QUIET)

if(NOT TARGET GTest::gmock)
  message(STATUS "GoogleTest with GoogleMock is not installed: downloading it")
  include(FetchContent)
  FetchContent_Declare(
    googletest
    GIT_REPOSITORY https://github.com/google/googletest.git
    GIT_TAG v1.14.0
    GIT_SHALLOW ON
    SYSTEM)
  set(INSTALL_GTEST OFF)
  FetchContent_MakeAvailable(googletest)
endif()
