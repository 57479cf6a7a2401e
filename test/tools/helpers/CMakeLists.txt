# The kata's picture helper, lent to the other tests.
add_library(life_pictures STATIC ../../life/support/picture.cpp)
target_include_directories(life_pictures PUBLIC ${PROJECT_SOURCE_DIR}/test)
target_link_libraries(life_pictures PUBLIC life::life)
life_use_optimised_prelude(life_pictures)

# Tells a test where the project and its programs are.
add_library(life_project INTERFACE)
target_compile_definitions(life_project INTERFACE
  LIFE_ROOT="${PROJECT_SOURCE_DIR}" LIFE_BIN="${PROJECT_BINARY_DIR}/bin")
target_include_directories(life_project INTERFACE ${PROJECT_SOURCE_DIR}/test/tools)
target_link_libraries(life_project INTERFACE $<TARGET_NAME_IF_EXISTS:life::support>)
