include(${PROJECT_SOURCE_DIR}/.cmake/googletest.cmake)
include(GoogleTest)

add_subdirectory(life)
