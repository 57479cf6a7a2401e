add_executable(tick_benchmark tick_benchmark.cpp)
target_link_libraries(tick_benchmark PRIVATE life::life benchmark::benchmark_main)
