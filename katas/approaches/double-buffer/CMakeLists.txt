add_library(double_buffer STATIC src/board.cpp)
target_include_directories(double_buffer PUBLIC src)
target_compile_features(double_buffer PUBLIC cxx_std_20)

life_test(double_buffer_tests SOURCES test/board_test.cpp LIBRARIES double_buffer)
